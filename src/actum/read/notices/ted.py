"""TED's standard forms from before eForms: schema R2.0.9 and, after it in each list of paths, R2.0.8."""

from actum.document import Document
from actum.read.notices.notice import Notice
from actum.read.xml_tree import Element, text_of

_CODED = {
    "notice_id": ".//NO_DOC_OJS",
    "notice_type": ".//TD_DOCUMENT_TYPE",
    "date": ".//DATE_PUB .//DS_DATE_DISPATCH",
}
_FORM = {
    "title": "OBJECT_CONTRACT/TITLE .//TITLE_CONTRACT",
    "reference": "OBJECT_CONTRACT/REFERENCE_NUMBER .//FILE_REFERENCE_NUMBER",
    "cpv": ".//CPV_MAIN/CPV_CODE",
    "estimated_amount": "OBJECT_CONTRACT/VAL_ESTIMATED_TOTAL",
    "total_amount": "OBJECT_CONTRACT/VAL_TOTAL .//TOTAL_FINAL_VALUE/*/VALUE_COST",
}
_LOT_TITLE = {"lot_title": "TITLE CONTRACT_TITLE TITLE_CONTRACT"}
_LOT = {"lot": "LOT_NO", **_LOT_TITLE, "cpv": "CPV_ADDITIONAL/CPV_CODE", "estimated_amount": "VAL_OBJECT"}
_AWARD = {
    "amount": ".//VAL_TOTAL .//VAL_PRIZE .//COSTS_RANGE_AND_CURRENCY_WITH_VAT_RATE/VALUE_COST",
    "lowest_amount": ".//VAL_RANGE_TOTAL/LOW",
    "highest_amount": ".//VAL_RANGE_TOTAL/HIGH",
    "estimated_amount": ".//VAL_ESTIMATED_TOTAL .//INITIAL_ESTIMATED_TOTAL_VALUE_CONTRACT/VALUE_COST",
    "contract": "CONTRACT_NO CONTRACT_NUMBER",
    "award_date": ".//DATE_CONCLUSION_CONTRACT .//DATE_DECISION_JURY",
}
_BUYERS = ("ADDRESS_CONTRACTING_BODY", "ADDRESS_CONTRACTING_BODY_ADDITIONAL", "CA_CE_CONCESSIONAIRE_PROFILE")
_AWARDS = ("AWARD_CONTRACT", "RESULTS", "AWARD_OF_CONTRACT", "AWARD_OF_CONTRACT_DEFENCE", "AWARD_AND_CONTRACT_VALUE")
_WINNERS = (
    "ADDRESS_CONTRACTOR",
    "ADDRESS_WINNER",
    "CONTACT_DATA_WITHOUT_RESPONSIBLE_NAME",
    "CONTACT_DATA_WITHOUT_RESPONSIBLE_NAME_CHP",
)


def read_ted(root: Element, id: str) -> Document:
    """Reads the form in its original language, and leaves out TED's translations and technical sections."""
    forms = root.findall("FORM_SECTION/*[@LG]") or root.findall("FORM_SECTION/*")
    form = next((form for form in forms if form.get("CATEGORY") == "ORIGINAL"), forms[0])
    notice = Notice([form, *root.iterfind("CODED_DATA_SECTION")])

    def take_body(role: str, address: Element, group: str | None = None) -> None:
        notice.take(address, {role: ".//OFFICIALNAME ORGANISATION", f"{role}_id": ".//NATIONALID"}, group)

    notice.take(root, _CODED)
    notice.take(form, _FORM)
    for buyer in form.iter(*_BUYERS):
        take_body("buyer", buyer)
    lots = form.findall("OBJECT_CONTRACT/OBJECT_DESCR")
    for lot in lots:
        notice.take(lot, _LOT, notice.new_group("lot"))
    lots_by_number = {text_of(number): lot for lot in lots for number in lot.iterfind("LOT_NO")}
    for award in form.iter(*_AWARDS):
        winners = list(award.iter(*_WINNERS))
        if not winners and award.find("AWARDED_CONTRACT") is None:
            continue
        group = notice.new_group("award")
        notice.take(award, {"lot": "LOT_NO LOT_NUMBER"}, group)
        titled = award if text_of(award.find("TITLE")) else lots_by_number.get(text_of(award.find("LOT_NO")), award)
        notice.take(titled, _LOT_TITLE, group)
        for winner in winners:
            take_body("winner", winner, group)
        notice.take(award, _AWARD, group)
        notice.take_split_date("award_date", award.find(".//CONTRACT_AWARD_DATE"), group)
    return notice.document(id, form.get("LG"))
