import pickle

import numpy as np
import pandas as pd
import pytest

from reinstate.formats.inputs import FileOptions, InputError, InputWarning, read_text
from reinstate.formats.tables import (
    INTEGER,
    NUMBER,
    TEXT,
    Column,
    read_matrix,
    read_table,
    reject,
    write_csv,
)

COLUMNS = {"subject": TEXT, "trial": INTEGER, "reward": NUMBER}
CLEAN = "subject,trial,reward\n007,0,1.5\nZoë,1,-2\nNA,2,30\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
EXPECTED = {"subject": ["007", "Zoë", "NA"], "trial": [0, 1, 2], "reward": [1.5, -2, 30]}


@pytest.fixture
def save(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "data.csv").write_bytes(text.encode(encoding))
        return tmp_path / "data.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "|"),
        GERMAN,
        CLEAN.replace("30", "\uff13\uff10"),
        CLEAN.replace("1.5", '"1,5"'),
        "sep=;\n" + GERMAN,
        "Pilot, by subject and trial\n\n" + GERMAN,
        "Exported;3 May\nsubject;all\n" + CLEAN,
        CLEAN.replace("subject", "Participant"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("-", "\N{MINUS SIGN}"),
        CLEAN.replace(",", "  ").replace("\n", " \n "),
        pytest.param(CLEAN.replace("\n", "," + "x" * 200_000 + "\n"), id="long unused cells"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("ë", "e\u0308"),
        "\ufeff" + CLEAN,
        "\n" + CLEAN.replace("\n", "\n \n") + ",,\n",
        'Reward ,"note, if any",TRIAL,"Subject"\n1.5,,0.0,007\n-2,"a\nb",1,Zoë\n3e1,,2,"NA"',
    ],
)
def test_files_as_people_save_them_read_alike(save, text):
    assert read_table(save(text), COLUMNS).to_dict("list") == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "name", ["Zoë", "José", "Müller", "Søren", "año", "£5", "João", "François"]
)
def test_the_usual_encodings_need_no_option(save, encoding, name):
    text = CLEAN + "p1,3,4.5\n" * 300 + f"{name},1,1\n"
    assert read_text(save(text, encoding)) == text


@pytest.mark.parametrize("n_rows", [1, 50])
@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        *[(name, "cp1250") for name in ("Dvořák", "Němec", "Łukasz", "Wałęsa", "Erdős")],
        *[("яблоко", "cp1251"), ("καιρός", "cp1253"), ("りんご", "cp932"), ("苹果", "gb18030")],
    ],
)
def test_another_code_page_is_not_taken_for_windows_1252(save, word, encoding, n_rows):
    path = save("subject,trial,reward\n" + f"{word},1,1\n" * n_rows, encoding)
    with pytest.raises(InputError, match=r"--encoding"):
        read_text(path)
    assert word in read_text(path, encoding)


def test_options_override_what_would_be_found(save):
    path = save("subject;reward\nold;1\nsubject;reward\nИван;1,250\n", "cp1251")
    options = FileOptions(encoding="cp1251", decimal=",", skip_rows=2)
    table = read_table(path, {"subject": TEXT, "reward": NUMBER}, options)
    assert table.to_numpy().tolist() == [["Иван", 1.25]]


@pytest.mark.parametrize("last", ["Total,3,29.5", "TOTAL:,,29.5", ",3,29.5", "Mean,1,9.8\nSD,1,17"])
def test_summaries_below_the_table_are_left_out(save, last):
    with pytest.warns(InputWarning, match="left out, as a summary"):
        assert read_table(save(CLEAN + last), COLUMNS).to_dict("list") == EXPECTED


def test_a_subject_with_the_initials_sd_is_no_summary(save):
    assert len(read_table(save(CLEAN + "SD,0,1\nSD,1,2\n"), COLUMNS)) == 5


def test_a_state_called_max_is_no_summary(save):
    assert len(read_table(save("state,reward\nmin,1\nmax,9\n"), {"reward": NUMBER})) == 2


def test_one_column_may_hold_spaces_and_decimal_commas(save):
    options = FileOptions(columns={"time": "Onset time"})
    table = read_table(save("Onset time\n35,5\n65,25\n"), {"time": NUMBER}, options)
    assert table.time.tolist() == [35.5, 65.25]


def test_a_trials_several_rows_are_joined_unless_they_clash(save):
    columns = {"trial": INTEGER, "arm": Column(blank=True), "reward": Column("number", blank=True)}
    text = "trial,arm,reward\n1,,\n1,a,\n1,,5\n2,,0\n2,b,7\n3,,\n3,,\n4,a,1\n4,b,1\n"
    with pytest.warns(InputWarning, match="row 2: joined"):
        table = read_table(save(text), columns, key=["trial"]).fillna(-1)
    expected = [[1, "a", 5], [2, "b", 7], [3, "", -1], [4, "a", 1], [4, "b", 1]]
    assert table.to_numpy().tolist() == expected


@pytest.mark.parametrize("text", ["0,1\n.25,.75\n", "My task\n\n0;1\n0,25;0,75\n", "0 1\n.25 .75"])
def test_bare_numbers_are_a_matrix(save, text):
    assert read_matrix(save(text)).to_numpy().tolist() == [[0, 1], [0.25, 0.75]]
    assert read_matrix(save("state,reward\n0,1\n1,5\n")) is None


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        ("", None, "empty"),
        ("subject,trial,reward\n", None, "no rows"),
        (CLEAN.replace("reward", "points"), 1, "no column 'reward'"),
        ("subject,trial,reward,trial\na,1,1,1", 1, "twice"),
        (CLEAN.replace("\nNA,2,30", "\n\nNA,2,inf"), 5, "'inf' in the column 'reward'"),
        (CLEAN.replace("-2", ""), 3, "'reward' cell is empty"),
        (CLEAN.replace(",1,", ",1.5,"), 3, "not a whole number"),
        (CLEAN.replace(",1,", ",1e30,"), 3, "too large"),
        (CLEAN.replace("1.5", "1,5"), 2, "4 cells where 3"),
        (GERMAN.replace("1,5", "1,500"), 2, "may have a thousands separator; give --decimal"),
        (CLEAN.replace("1.5", "1.500").replace("30", "930"), 2, "may have a thousands separator"),
        (GERMAN.replace("30", "1.030"), 4, "the decimal mark is ','"),
        (CLEAN.replace("Zoë", '"Zoë'), 3, "quotation mark is left open"),
    ],
)
def test_bad_input_gives_file_row_and_cause(save, text, row, cause):
    path = save(text)
    with pytest.raises(InputError, match=cause) as caught:
        read_table(path, COLUMNS)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.row) == (path, row)


def test_a_no_break_space_does_not_split_a_participant(save):
    assert read_table(save("subject\nA B\nA\xa0B"), {"subject": TEXT}).subject.nunique() == 1


def test_choices_blanks_and_optional_columns(save):
    columns = {
        "trial_type": Column(choices=("study", "recall")),
        "price": Column("number", blank=True),
        "session": Column(optional=True),
    }
    table = read_table(save("Trial Type,price\nSTUDY,\nrecall,2"), columns)
    assert table.fillna(-1).to_dict("list") == {"trial_type": ["study", "recall"], "price": [-1, 2]}
    with pytest.raises(InputError, match=r"row 2: 'test' .* not one of study, recall"):
        read_table(save("trial_type,price\ntest,1"), columns)


def test_later_checks_name_the_row_after_sorting(save):
    path = save(CLEAN)
    table = read_table(path, COLUMNS).sort_values("reward")
    with pytest.raises(InputError, match="row 3: 'Zoë' lost on trial 1"):
        reject(path, table.reward < 0, "{subject!r} lost on trial {trial}", table)


def test_a_file_over_the_limit_is_refused(save):
    with pytest.raises(InputError, match="over the limit of 10"):
        read_text(save(CLEAN), max_bytes=10)


def test_written_text_is_no_formula_and_reads_back(tmp_path):
    table = pd.DataFrame({"subject": ["=1+1", "@a", "-1", "007"], "reward": [-1.5, 0, 1, 2]})
    write_csv(table, tmp_path / "out.csv")
    lines = (tmp_path / "out.csv").read_text().split()
    assert lines[1:] == ["'=1+1,-1.5", "'@a,0.0", "-1,1.0", "007,2.0"]
    back = read_table(tmp_path / "out.csv", {"subject": TEXT, "reward": NUMBER})
    assert back.to_dict("list") == table.to_dict("list")


NOTED = "subject,trial,reward,note\na,0,1,{}\na,1,2,\na,2,3,{}\na,3,4,\n"


@pytest.mark.parametrize("later", ["", '"again', 'about 5"', '"fine"'])
def test_an_open_quotation_mark_swallows_no_row(save, later):
    with pytest.raises(InputError, match="row 2: a quotation mark is left open"):
        read_table(save(NOTED.format('"oops', later)), COLUMNS)


@pytest.mark.parametrize("note", ['"one, two\nthree, four"', '"said" softly', 'about 5"'])
def test_quotation_marks_that_swallow_nothing_are_accepted(save, note):
    assert read_table(save(NOTED.format(note, note)), COLUMNS).reward.tolist() == [1, 2, 3, 4]


def test_an_export_is_read_under_its_own_names_without_its_instruction_rows(save):
    path = save(
        '"trial","ID","trial_index","Points won"\n'
        '"instructions","007","null",""\n'
        '"key","007","0","1.5"\n"key","Zoë","1","-2"\n"key","NA","2","30"\n'
        '"debrief","007","",""\n'
    )
    with pytest.raises(InputError, match=r"found 'trial', 'ID', .*--column subject=NAME"):
        read_table(path, COLUMNS)
    names = {"subject": "id", "Trial": "trial_index", "reward": "Points won"}
    with pytest.warns(InputWarning, match=r"row 2: left out.*2 such rows"):
        table = read_table(path, COLUMNS, FileOptions(columns=names))
    assert table.to_dict("list") == EXPECTED


def test_a_screen_of_another_kind_is_left_out_but_a_misspelt_kind_is_refused(save):
    columns = {"list": INTEGER, "task": Column(choices=("study", "recall")), "position": INTEGER}
    text = "list,task,position\n1,study,1\n1,fixation,\n1,recall,2\n"
    with pytest.warns(InputWarning, match="row 3: left out"):
        assert read_table(save(text), columns).position.tolist() == [1, 2]
    with pytest.raises(InputError, match="row 3: 'recal'"):
        read_table(save(text.replace("fixation,", "recal,1")), columns)


def test_a_misspelt_column_option_is_not_passed_over(save):
    path, absent = save(CLEAN), FileOptions(columns={"subject": "person"})
    with pytest.raises(InputError, match="no column 'person'"):
        read_table(path, COLUMNS, absent)
    assert read_table(path, COLUMNS, absent.for_side_file()).to_dict("list") == EXPECTED
    with pytest.warns(InputWarning, match="rewrd=trial does nothing"):
        read_table(path, COLUMNS, FileOptions(columns={"rewrd": "trial"}))


def test_case_tells_two_columns_apart(save):
    path = save("X,x\n1,7\n2,8\n")
    with pytest.warns(InputWarning, match="'x' is read, not 'X'"):
        assert read_table(path, {"x": INTEGER}).x.tolist() == [7, 8]
    with pytest.warns(InputWarning, match="'X' is read, not 'x'"):
        assert read_table(path, {"x": INTEGER}, FileOptions(columns={"x": "X"})).x.tolist() == [
            1,
            2,
        ]


def test_subjects_who_differ_only_in_case_are_named(save):
    with pytest.warns(InputWarning, match="'p1' and 'P1' differ only in case"):
        assert read_table(save("subject\np1\np2\nP1"), {"subject": TEXT}).subject.nunique() == 3


def test_na_is_an_empty_number_and_a_word(save):
    path = save("word,price\nNA,NA\nnull,2\n")
    table = read_table(path, {"word": TEXT, "price": Column("number", blank=True)})
    assert table.fillna(-1).to_dict("list") == {"word": ["NA", "null"], "price": [-1, 2]}
    with pytest.raises(InputError, match=r"row 2: 'NA' .* stands for an empty cell"):
        read_table(path, {"price": NUMBER})


def test_a_workbook_is_read_by_sheet_and_its_rows_keep_their_numbers(tmp_path):
    path = tmp_path / "data.XLSX"
    with pd.ExcelWriter(path, engine="openpyxl") as book:
        pd.DataFrame(EXPECTED).assign(reward=[1, "#DIV/0!", 2]).to_excel(book, sheet_name="Pilot")
        pd.DataFrame(EXPECTED).to_excel(book, sheet_name="Main", startrow=2, index=False)
    for decimal in ".,":
        table = read_table(path, COLUMNS, FileOptions(sheet="main", decimal=decimal))
        assert (table.to_dict("list"), list(table.index)) == (EXPECTED, [4, 5, 6])
    for sheet, message in {
        None: "'Pilot', 'Main'.*--sheet",
        "x": "no sheet",
        "Pilot": "row 3",
    }.items():
        with pytest.raises(InputError, match=message):
            read_table(path, COLUMNS, FileOptions(sheet=sheet))


def test_a_read_me_sheet_is_passed_over(tmp_path):
    with pd.ExcelWriter(tmp_path / "data.xlsx") as book:
        pd.DataFrame({"column": list(COLUMNS)}).to_excel(book, sheet_name="Read me")
        pd.DataFrame(EXPECTED).to_excel(book, sheet_name="Data")
    assert read_table(tmp_path / "data.xlsx", COLUMNS).to_dict("list") == EXPECTED


@pytest.mark.parametrize(("name", "message"), [("a.npz", "as CSV"), ("a.xlsx", "not a readable")])
def test_a_binary_file_is_refused(tmp_path, name, message):
    with (tmp_path / name).open("wb") as file:
        np.savez(file, np.ones(3))
    with pytest.raises(InputError, match=message):
        read_table(tmp_path / name, COLUMNS)
