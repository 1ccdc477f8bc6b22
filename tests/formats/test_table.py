from datetime import date, datetime, time

import openpyxl
import pytest

from uptake.conversation import Turn
from uptake.errors import InputError, UptakeWarning
from uptake.formats import read


def test_rows_become_turns(samples):
    first, second = read(samples / "calls.csv")
    assert (first.id, second.id, len(second.turns)) == ("c1", "c2", 2)
    assert first.turns[1] == Turn(
        'Sorry about that. Was it the "Café Zoë" payment?',
        speaker="Agent",
        role="system",
        time=datetime(2027, 1, 16, 18, 0, 5),
        start=5.25,
        labels={"act": "question"},
    )


def test_each_row_of_texts_and_labels_stands_alone(samples):
    found = read(samples / "labelled.tsv")
    assert [conversation.id for conversation in found] == ["labelled-1", "labelled-2", "labelled-3"]
    assert [c.turns[0].labels["intent"] for c in found] == ["card_arrival", "fees", None]


def test_an_empty_label_is_unknown_and_oos_is_out_of_scope(saved):
    found = read(saved("f.csv", "text,intent\na,\nb,oos\n"))
    assert [c.turns[0].labels for c in found] == [{}, {"intent": None}]


def test_a_category_is_no_intent_in_a_dialogue(turns):
    assert [turn.labels for turn in turns("f.csv", "speaker,text,category\nAnn,a,x\nBen,b,y\n")] == [{}, {}]


def test_interleaved_and_merged_conversation_cells(saved):
    found = read(saved("f.csv", "chat id,text,fold\n1,a,x\n2,b,y\n,c,\n1,d,x\n"))
    assert [(c.id, c.fold, [t.text for t in c.turns]) for c in found] == [
        ("1", "x", ["a", "d"]),
        ("2", "y", ["b", "c"]),
    ]


def test_columns_can_be_named(said):
    table = "name,Wer,Was,text\nx,Ann,hallo,y\n"
    assert said("f.csv", table, text_column="was", speaker_column="Wer") == [("Ann", "hallo")]
    with pytest.raises(InputError, match="no speaker column is called 'Who'; choose among 'name', 'Wer'"):
        said("f.csv", table, speaker_column="Who")
    with pytest.raises(InputError, match=r"line 1: no text column among 'Wer', 'Was'.*text_column"):
        said("f.csv", "Wer,Was\nAnn,hallo\n")


def test_a_row_with_no_text_is_reported(said):
    with pytest.warns(UptakeWarning, match="line 3: passed over"):
        assert said("f.csv", "role,text\nuser,a\nassistant,\n") == [("user", "a")]


def test_excels_unicode_text(said):
    assert said("f.txt", "Speaker\tText\r\nZoë\t你好\r\n".encode("utf-16")) == [("Zoë", "你好")]


def test_a_workbook_with_date_and_time_cells(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Calls"], [], ["Date", "Time", "From", "Message"], [date(2027, 1, 2), time(9, 30), 7, "hi"]]:
        book.active.append(row)
    book.save(tmp_path / "f.xlsx")
    assert read(tmp_path / "f.xlsx")[0].turns == [Turn("hi", "7", time=datetime(2027, 1, 2, 9, 30))]


@pytest.mark.parametrize("span", ["1500\t4000", "1.5\t4", "0:01,5\t0:04", "00:00:01.500\t00:00:04.000"])
def test_start_and_end(turns, span):
    assert turns("f.tsv", f"start\tend\ttext\n{span}\thi\n") == [Turn("hi", start=1.5, end=4)]
