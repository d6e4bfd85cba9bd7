"""eForms, the UBL notices that TED has published since 2023. Their parts refer to each other by id."""

from actum.document import Document
from actum.read.notices.notice import Notice
from actum.read.xml_tree import Element, text_of

_CPV = "ProcurementProject/MainCommodityClassification/ItemClassificationCode"
_ESTIMATE = "ProcurementProject/RequestedTenderTotal/EstimatedOverallContractAmount"
_NOTICE = {
    "notice_id": ".//Publication/NoticePublicationID ID",
    "notice_type": "NoticeTypeCode",
    "date": ".//Publication/PublicationDate IssueDate",
    "title": "ProcurementProject/Name",
    "reference": "ProcurementProject/ID",
    "cpv": _CPV,
    "estimated_amount": _ESTIMATE,
    "total_amount": ".//NoticeResult/TotalAmount",
}
_LOT = {"lot": "ID", "lot_title": "ProcurementProject/Name"}
_LOT_DETAILS = {"reference": "ProcurementProject/ID", "cpv": _CPV, "estimated_amount": _ESTIMATE}
_CONTRACT = {"contract": "ContractReference/ID", "award_date": "AwardDate IssueDate"}
_CEILING = {"maximum_amount": "FrameworkAgreementValues/MaximumValueAmount"}
_WINNER_CHOSEN = "selec-w"


def read_eforms(root: Element, id: str) -> Document:
    notice = Notice([root])
    companies = _by_id(root, ".//Organizations/Organization/Company", "PartyIdentification/ID")
    lots = _by_id(root, "ProcurementProjectLot")

    def take_company(role: str, reference: Element, group: str | None = None) -> None:
        paths = {role: "PartyName/Name", f"{role}_id": "PartyLegalEntity/CompanyID"}
        notice.take(companies.get(text_of(reference)), paths, group)

    notice.take(root, _NOTICE)
    for buyer in root.iterfind("ContractingParty/Party/PartyIdentification/ID"):
        take_company("buyer", buyer)
    for lot in lots.values():
        notice.take(lot, _LOT | _LOT_DETAILS, notice.new_group("lot"))

    parties = _by_id(root, ".//NoticeResult/TenderingParty")
    tenders = _by_id(root, ".//NoticeResult/LotTender")
    contracts = _by_id(root, ".//NoticeResult/SettledContract", "LotTender/ID")
    results = _by_id(root, ".//NoticeResult/LotResult", "LotTender/ID")
    for key, tender in tenders.items():
        won = key in contracts or _wins_without_contract(tender, results.get(key), contracts)
        group = notice.new_group("award" if won else "tender")
        notice.take(lots.get(text_of(tender.find("TenderLot/ID"))), _LOT, group)
        party = parties.get(text_of(tender.find("TenderingParty/ID")))
        members = [] if party is None else party.findall("Tenderer")
        for member in sorted(members, key=lambda member: text_of(member.find("GroupLeadIndicator")) != "true"):
            for reference in member.iterfind("ID"):
                take_company("winner" if won else "tenderer", reference, group)
        notice.take(tender, {"amount": "LegalMonetaryTotal/PayableAmount"}, group)
        notice.take(results.get(key) if won else None, _CEILING, group)
        notice.take(contracts.get(key), _CONTRACT, group)
    return notice.document(id, text_of(root.find("NoticeLanguageCode")))


def _by_id(root: Element, path: str, id_path: str = "ID") -> dict[str, Element]:
    return {text_of(key): element for element in root.iterfind(path) for key in element.iterfind(id_path)}


def _wins_without_contract(tender: Element, result: Element | None, contracts: dict[str, Element]) -> bool:
    """A lot's result may list losing tenders too. Where no contract tells them apart, the rank does."""
    if result is None or text_of(result.find("TenderResultCode")) != _WINNER_CHOSEN:
        return False
    rivals = [text_of(key) for key in result.iterfind("LotTender/ID")]
    if any(rival in contracts for rival in rivals):
        return False
    return len(rivals) == 1 or text_of(tender.find("RankCode")) == "1"
