import numpy as np
import pandas as pd
import pytest

from reinstate.experiments.free_recall.files import (
    long_format,
    read_item_vectors,
    read_recall,
    recall_lists,
)
from reinstate.formats.inputs import InputError, InputWarning
from reinstate.memory.free_recall import RecallModel

HEADER = "subject,list,trial_type,position,item"
ROWS = [
    "007,1,study,1,NA",
    "007,1,study,2,null",
    "007,1,study,3,Zoë",
    "007,1,recall,1,ZOË",
    "007,1,recall,2,cat",  # an intrusion, from the next list
    "007,1,recall,3,NA",
    "007,1,recall,4,Zoë",  # a repeat
    "007,1,recall,5,cat",  # an intrusion again, not a repeat
    "007,2,study,1,cat",
    "007,2,study,2,dog",
    "7,1,study,1,cat",
]


def save(tmp_path, rows):
    (tmp_path / "recall.csv").write_text("\n".join([HEADER, *rows]), encoding="utf-8")
    return tmp_path / "recall.csv"


@pytest.mark.parametrize("rows", [ROWS, ROWS[::-1]])
def test_repeats_intrusions_and_uneven_lists_are_handled_and_counted(tmp_path, rows):
    people, counts = recall_lists(read_recall(save(tmp_path, rows)))
    assert list(people) == ["007", "7"]
    assert people["007"].recalls.tolist() == [[2, 0, -1], [-1, -1, -1]]
    assert people["007"].lengths.tolist() == [3, 2]
    assert counts.to_dict("list") == {
        "subject": ["007", "7"],
        "lists": [2, 1],
        "shortest_list": [2, 1],
        "longest_list": [3, 1],
        "empty_lists": [1, 1],
        "recalls": [2, 0],
        "repeats": [1, 0],
        "intrusions": [2, 0],
    }


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["007,1,study,3,owl"], "row 13: subject '007', list 1 has study position 3 twice"),
        (["007,3,recall,1,owl"], "row 13: .* no study rows"),
        (["007,2,study,4,owl"], "row 13: .* lacks the study position before 4"),
        ([f"8,1,study,{i},w{i}" for i in range(501)], "row 13: .* limit of 500 items"),
    ],
)
def test_lists_that_cannot_be_modelled_name_their_row(tmp_path, extra, message):
    with pytest.raises(InputError, match=message):
        read_recall(save(tmp_path, ROWS + extra))


def test_simulated_lists_survive_the_long_format():
    lists = RecallModel(stop_probability=0.2).simulate([4, 9, 6, 9], rng=0)
    back = recall_lists(long_format({"a": lists}))[0]["a"]
    assert np.array_equal(back.recalls, lists.recalls)
    assert np.array_equal(back.lengths, lists.lengths)


def test_an_item_presented_twice_is_recalled_by_its_first_position(tmp_path):
    rows = ["007,2,study,3,Cat", "007,2,recall,1,cat", "007,2,recall,2,cat"]
    people, counts = recall_lists(read_recall(save(tmp_path, ROWS + rows)))
    assert people["007"].items.tolist() == [[0, 1, 2], [0, 1, 0]]
    assert people["007"].recalls[1].tolist() == [0, -1, -1]
    assert (people["007"].recallable.sum(axis=1).tolist(), counts.repeats[0]) == ([3, 2], 2)


def test_items_stored_as_decimals_match_whole_numbers():
    table = long_format({"a": RecallModel().simulate([6, 6], rng=0)}).astype({"item": object})
    recalled = table.trial_type == "recall"
    table.loc[recalled, "item"] = table["item"][recalled].astype(float).astype(object)
    assert recall_lists(table)[1].recalls[0] == recalled.sum()
    with pytest.raises(ValueError, match="table lacks the columns item"):
        recall_lists(table.drop(columns="item"))


def test_an_item_is_as_like_itself_as_its_nearest_other(tmp_path):
    table = read_recall(save(tmp_path, ROWS[:4]))
    vectors = pd.DataFrame([[2, 0], [3, 4], [0, 1]], ["na", "null", "zoë"])
    alike = recall_lists(table, item_vectors=vectors)[0]["007"].similarity[0]
    np.testing.assert_allclose(alike, [[0.6, 0.6, 0], [0.6, 0.8, 0.8], [0, 0.8, 0.8]])


def test_punctuation_around_a_typed_recall_is_no_part_of_it(tmp_path):
    typed = ['007,2,recall,1,"Dog,"', "007,2,recall,2,cat."]
    people, _ = recall_lists(read_recall(save(tmp_path, ROWS + typed)))
    assert people["007"].recalls[1].tolist() == [1, 0, -1]


def test_a_person_whose_recalls_match_nothing_is_named(tmp_path):
    with pytest.warns(InputWarning, match="most recalls of '7', such as 'chat'"):
        recall_lists(read_recall(save(tmp_path, [*ROWS, "7,1,recall,1,chat"])))


@pytest.mark.parametrize("top", ["", "2 3\n", "item x y z\n", "word 0 1 2\n"])
def test_word_vectors_may_open_with_their_sizes_or_a_header(tmp_path, top):
    (tmp_path / "vectors.txt").write_text(top + "cat 0.5 -1 2 \ntotal 1 0 0.25 \n")
    vectors = read_item_vectors(tmp_path / "vectors.txt")
    assert vectors.T.to_dict("list") == {"cat": [0.5, -1, 2], "total": [1, 0, 0.25]}
