import pickle
import signal
import subprocess
import sys
import threading

import pandas
import polars
import pyarrow
import pytest

import tesuji


@pytest.mark.parametrize(
    "column",
    [list, pandas.Series, polars.Series, pyarrow.array, lambda rows: pyarrow.chunked_array([rows[:2], rows[2:]])],
)
def test_bad_and_null_rows_keep_their_places(corpus, column):
    rows = [corpus["easy"][0], None, "1" * 81, "hello", corpus["hard"][0]]
    grades = tesuji.grade_many(column(rows)).to_dict()
    assert grades["status"] == ["solved", "unreadable", "conflict", "unreadable", "solved"]
    assert grades["level"] == ["easy", None, None, None, "hard"]
    assert grades["message"][3].startswith("Line 4")


def test_columns_equal_the_commands_records(every, command):
    grades = tesuji.grade_many(every, "se", minutes=True, with_="solution,givens").to_dict()
    records = command("grade", "-p", "se", "--minutes", "--with", "solution,givens", *every)
    assert len(grades) == 11
    assert grades == {name: [record.get(name) for record in records] for name in grades}


def test_each_library_takes_the_table_without_copying(corpus):
    grades = tesuji.grade_many(corpus["medium"])
    tables = [pyarrow.table(grades), polars.DataFrame(grades).to_arrow(), pyarrow.table(grades)]
    assert len({table["rating"].chunk(0).buffers()[1].address for table in tables}) == 1
    assert list(pandas.DataFrame.from_arrow(grades)["level"]) == ["medium"] * len(grades)
    assert pyarrow.table(tesuji.grade_many([])).schema == tables[0].schema


def test_a_table_is_pickled_with_its_types(corpus):
    grades = tesuji.grade_many([corpus["easy"][0], None])
    assert pyarrow.table(pickle.loads(pickle.dumps(grades))) == pyarrow.table(grades)


def test_each_step_is_a_row_with_the_position_before_it(corpus):
    puzzle = corpus["medium"][0]
    rows = tesuji.solve_many([None, puzzle], omit="highlights").to_dict()
    steps = tesuji.solve(puzzle).steps
    assert (rows["row"], rows["status"][0]) == ([0] + [1] * len(steps), "unreadable")
    assert rows["text"] == [None, *(step.text for step in steps)] and "highlights" not in rows
    assert rows["position"][1] == tesuji.grade(puzzle).puzzle and rows["position"][-1].count(".") == 1


def test_a_whole_table_or_one_puzzle_is_refused(corpus):
    for wrong in (pandas.DataFrame({"puzzle": corpus["easy"]}), corpus["easy"][0]):
        with pytest.raises(TypeError, match="one column"):
            tesuji.grade_many(wrong)


def test_other_threads_run_meanwhile(corpus):
    worker, turns = threading.Thread(target=tesuji.grade_many, args=[corpus["extreme"] * 2]), 0
    worker.start()
    while worker.is_alive():
        worker.join(0.001)
        turns += 1
    assert turns > 10


def test_ctrl_c_stops_it():
    hard = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
    script = (
        f"import tesuji, threading; threading.Timer(0.5, print).start(); tesuji.grade_many([{hard!r}] * 100_000, 'se')"
    )
    with subprocess.Popen([sys.executable, "-uc", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        # The limit only keeps a failure from running for a day.
        assert b"KeyboardInterrupt" in child.communicate(timeout=120)[1]
