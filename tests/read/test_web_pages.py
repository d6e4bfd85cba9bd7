import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sources import covered, document, refusal, rows


@pytest.fixture
def page(tmp_path):
    return lambda body: document(tmp_path / "a.html", f"<!doctype html><title>Onglet</title><body>{body}")


def test_text_flows_as_in_a_browser(page):
    found = page(
        "<style>p {}</style><script>var a</script><!-- note --><p>La <b>so</b>ciété\n   Dupont&nbsp;&amp; fils<br>"
        "reçoit 400<sup>1</sup> euros<div>Suite</div><pre>a  b\nc</pre>"
    )
    assert found.text == "La société Dupont & fils\nreçoit 400¹ euros\n\nSuite\n\na  b\nc"


def test_lists_get_their_labels(page):
    found = page('<ol type="a" start="2"><li>un<ul><li>dedans</ul><li value="9">deux<li>trois</ol>')
    assert found.text == "b. un\n• dedans\ni. deux\nj. trois"


def test_headings_open_nested_sections(page):
    found = page("<h1>A</h1><p>a<h2>B</h2><p>b<h1>C</h1><p>c")
    assert [(section.title, covered(found, section).split()) for section in found.sections] == [
        ("A", ["A", "a", "B", "b"]),
        ("B", ["B", "b"]),
        ("C", ["C", "c"]),
    ]


def test_merged_and_empty_cells_keep_the_columns(page):
    found = page(
        "<table><tfoot><tr><td colspan=2>Total<td>30</tfoot>"
        "<tr><td rowspan=2>Club<td>Régate<br>d'été<td>10<tr><td><td>20</table>"
    )
    assert found.text == "Club\tRégate d'été\t10\n\t\t20\nTotal\t\t30"
    cells = [(cell.row, cell.column, cell.row_span, cell.column_span) for cell in found.tables[0].cells]
    assert cells == [(0, 0, 2, 1), (0, 1, 1, 1), (0, 2, 1, 1), (1, 2, 1, 1), (2, 0, 1, 2), (2, 2, 1, 1)]


def test_a_table_that_lays_out_the_page_is_not_data_but_the_one_in_it_is(page):
    found = page("<table><tr><td>Menu<td><p>Vu le code<table><tr><td>Club<td>10<tr><td>Chorale<td>20</table></table>")
    assert found.text.startswith("Menu\n\nVu le code\n\n")
    assert rows(found) == [[["Club", "10"], ["Chorale", "20"]]]


def test_one_very_long_cell_leaves_the_other_rows_a_table(page):
    found = page(f"<table><tr><td>Club<td>10<tr><td>Chorale<td>20<tr><td>Note<td>{'mot ' * 1_000}</table>")
    assert rows(found) == [[["Club", "10"], ["Chorale", "20"]]]
    assert found.text.count("mot") == 1_000


def test_menus_go_to_the_margins_but_an_articles_footer_stays(page):
    found = page(
        "<header>Mairie</header><nav>Accueil</nav><main><p>Vu le code<footer>Le maire</footer></main>"
        "<footer>Mentions légales</footer>"
    )
    assert found.text == "Vu le code\n\nLe maire"
    assert found.pages[0].margins == ("Mairie", "Accueil", "Mentions légales")


@pytest.mark.parametrize(
    ("declared", "encoding"), [("utf-8", "cp1252"), ("iso-8859-1", "utf-8"), ("iso-8859-1", "cp1252"), ("", "utf-16")]
)
def test_the_bytes_outweigh_a_stale_declaration(tmp_path, declared, encoding):
    text = "L’œuvre coûte 1 200 €"
    assert document(tmp_path / "a", f'<meta charset="{declared}"><p>{text}'.encode(encoding)).text == text


def test_a_page_without_text_is_refused(tmp_path):
    assert "holds no text" in refusal(tmp_path / "a.html", "<script>load()</script><img src=scan.png>")


def test_markdown_keeps_its_numbers_lines_and_tables(tmp_path):
    found = document(
        tmp_path / "a.md",
        "# Séance\n\nLe **maire**\net [l'adjoint](a.html)\n\n3) un\n7) deux\n\n| Nom | € |\n|---|--:|\n| Club | 10 |\n",
    )
    assert found.text == "Séance\n\nLe maire\net l'adjoint\n3) un\n7) deux\n\nNom\t€\nClub\t10"
    assert [section.title for section in found.sections] == ["Séance"]
    assert rows(found) == [[["Nom", "€"], ["Club", "10"]]]


_WRAPPERS = [
    *(f"<{tag}>{{}}</{tag}>" for tag in ("p", "div", "span", "h2", "pre", "ul", "dl", "li", "dt", "dd", "section")),
    "<ul><li>{}</li></ul>",
    "<dl><dt>{}</dt><dd> WORD </dd></dl>",
    "<table><tr><td>{}</td><td> WORD </td></tr><tr><td> WORD </td></tr></table>",
    "<table><caption>{}</caption><tr><td> WORD </td></tr></table>",
]
_MARKUP = st.recursive(
    st.just(" WORD "),
    lambda inner: st.builds(str.format, st.sampled_from(_WRAPPERS), st.lists(inner, max_size=3).map("".join)),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(_MARKUP)
def test_every_word_comes_out_once_and_in_order(tmp_path_factory, markup):
    pieces = f"<p> WORD </p>{markup}".split("WORD")
    numbered = "".join(f"{piece}w{number}" for number, piece in enumerate(pieces))
    found = document(tmp_path_factory.getbasetemp() / "nested.html", numbered)
    assert found.text.replace("•", "").split() == [f"w{number}" for number in range(len(pieces))]
