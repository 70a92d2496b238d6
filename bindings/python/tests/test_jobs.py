import datetime
import gzip
import json
import pickle
import re
import subprocess
import sys

import numpy
import pytest
from conftest import PROJECT

import tesuji

PUZZLE = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6.."
CELLS = [int(cell) for cell in PUZZLE.replace(".", "0")]


def test_records_equal_the_commands(every, command):
    for pipeline in ("standard", "se", "classic"):
        assert [tesuji.grade(each, pipeline).to_dict() for each in every] == command("grade", "-p", pipeline, *every)
    some = every[::10]
    assert [tesuji.solve(each, lang="ja").to_dict() for each in some] == command("solve", "--lang", "ja", *some)
    for each in every[::100]:
        assert [tesuji.steps(each).to_dict()] == command("steps", each)
        assert [tesuji.hint(each, reveal="answer").to_dict()] == command("hint", each, "--reveal", "answer")
    made = tesuji.generate(3, seed=5, level="hard", symmetry="mirror")
    assert [each.to_dict() for each in made] == command(
        "generate", "-n3", "--seed=5", "--level=hard", "--symmetry=mirror"
    )
    assert [each.to_dict() for each in tesuji.techniques()] == command("techniques")


@pytest.mark.parametrize(
    "puzzle",
    [
        CELLS,
        [CELLS[row : row + 9] for row in range(0, 81, 9)],
        [cell or None for cell in CELLS],
        tuple(PUZZLE[row : row + 9] for row in range(0, 81, 9)),
        numpy.array(CELLS, dtype="int8").reshape(9, 9),
        numpy.array([cell or numpy.nan for cell in CELLS]).reshape(9, 9),
        [numpy.array(CELLS[row : row + 9]) for row in range(0, 81, 9)],
        "\n".join(" ".join(PUZZLE[row : row + 9]) for row in range(0, 81, 9)),
        tesuji.grade(PUZZLE),
    ],
)
def test_a_puzzle_in_any_form(puzzle):
    assert tesuji.grade(puzzle).puzzle == PUZZLE


@pytest.mark.parametrize(
    ("puzzle", "status", "cause"),
    [
        (PUZZLE[1:], "unreadable", "80 cells"),
        (None, "unreadable", "0 cells"),
        ("99" + PUZZLE[2:], "conflict", "r1c1 and r1c2"),
        ("." * 81, "multiple-solutions", "solution"),
    ],
)
def test_a_bad_puzzle_raises_its_cause(puzzle, status, cause):
    for job in (tesuji.grade, tesuji.solve, tesuji.hint, tesuji.steps):
        with pytest.raises(ValueError, match=cause) as raised:
            job(puzzle)
        assert pickle.loads(pickle.dumps(raised.value)).status == status


def test_a_bad_option_is_no_puzzle_error():
    with pytest.raises(ValueError, match="brutal") as raised:
        tesuji.generate(level="brutal")
    assert not isinstance(raised.value, tesuji.PuzzleError)
    with pytest.raises(TypeError, match="dpi"):
        tesuji.grade(PUZZLE, dpi=300)


def test_a_pipeline_of_ones_own(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("name: mine\ntechniques: [{id: hidden-single, rating: 1, level: easy}]", encoding="utf-8-sig")
    for pipeline in (path, str(path), path.read_text("utf-8-sig")):
        grade = tesuji.grade(PUZZLE, pipeline)
        assert (grade.pipeline, grade.status, grade.rating) == ("mine", "stuck", None)


def test_hints_lead_on_and_find_mistakes():
    first = tesuji.hint(PUZZLE, reveal="step")
    assert first.highlights.placed == first.steps[0].place
    assert tesuji.hint(first.next, reveal="step").steps[0].place != first.steps[0].place
    assert tesuji.hint(PUZZLE, [9, 2, *CELLS[2:]]).mistakes[0].cell == "r1c2"


def test_a_write_up_is_verified_printed_and_drawn():
    write_up = pickle.loads(pickle.dumps(tesuji.solve(PUZZLE)))
    assert tesuji.verify(write_up).steps_checked == len(write_up.steps)
    tampered = write_up.to_dict()
    tampered["steps"][3]["place"][0]["digit"] = tampered["steps"][3]["place"][0]["digit"] % 9 + 1
    assert not tesuji.verify(tampered) and tesuji.verify(json.dumps(tampered)).step == 4
    assert "The grid is complete." in str(write_up)
    assert "&lt;svg" in write_up._repr_html_() and tesuji.grade(PUZZLE)._repr_svg_().startswith("<svg")
    assert [tesuji.picture(PUZZLE, format=kind)[1:4] for kind in ("png", "pdf")] == [b"PNG", b"PDF"]
    assert "Diagram of step 2" in tesuji.picture(PUZZLE, step=2)._repr_svg_()


def test_files_are_read(tmp_path):
    table = f"name,puzzle\n朝刊,{PUZZLE}\nshort,{PUZZLE[1:]}\n"
    path = tmp_path / "week.csv.gz"
    path.write_bytes(gzip.compress(table.encode("shift_jis")))
    for good, bad in (tesuji.read(path, encoding="shift_jis"), tesuji.read(table)):
        assert (tesuji.grade(good).name, bad.status, bad.line) == ("朝刊", "unreadable", 3)


def test_a_field_that_is_left_out_is_none_and_a_misspelt_one_is_refused():
    assert tesuji.grade(PUZZLE).minutes is None
    with pytest.raises(AttributeError):
        _ = tesuji.grade(PUZZLE).ratting


def test_jobs_on_collections_take_lists_and_each_others_results(tmp_path):
    puzzles = [PUZZLE, PUZZLE[1:], numpy.array(CELLS[::-1]).reshape(9, 9)]
    with pytest.raises(tesuji.PuzzleError, match=":2: unreadable"):
        tesuji.filter(puzzles, level="medium")
    kept = tesuji.filter(puzzles, level="medium", skip_bad=True)
    assert [each.line for each in kept] == [1, 3]
    assert [each.puzzle for each in tesuji.dedupe(kept)] == [PUZZLE]
    assert tesuji.report(puzzles).statuses == {"solved": 2, "unreadable": 1}
    assert tesuji.sheet(kept, format="pdf").startswith(b"%PDF")
    assert tesuji.practice(kept, technique="pointing")[0].steps[0].technique == "pointing"
    (tmp_path / "mine.txt").write_text(PUZZLE)
    (tmp_path / "book.yaml").write_text("{title: Mine, chapters: [{title: One, files: mine.txt}]}")
    assert tesuji.book(tmp_path / "book.yaml").startswith(b"%PDF")
    assert tesuji.jump(from_=5, to=10, jumps=[4, 3]).steps == 3 and tesuji.place(count=True).count == 4


def test_a_column_of_games_is_reviewed_and_a_draft_diagnosed():
    games = [{"puzzle": PUZZLE, "moves": ["r1c1=9", {"move": "r1c2=9", "time": 4}]}, {"puzzle": "12", "moves": ""}]
    good, bad = tesuji.review_many(games)
    assert [move.verdict for move in good.moves] == ["known", "wrong"] and bad.status == "unreadable"
    assert tesuji.verify(good) and tesuji.review(PUZZLE, "r1c2=9").summary.mistakes == [1]
    assert tesuji.diagnose("99" + PUZZLE[2:]).changes


def test_a_generated_killer_keeps_its_cages_and_a_date_is_a_seed():
    [killer] = tesuji.generate(seed=datetime.date(2027, 1, 31), rules="4x4,killer")
    assert [killer] == tesuji.generate(seed="2027-01-31", rules="4x4,killer")
    assert tesuji.grade(killer.puzzle).rules == tesuji.grade(killer).rules == killer.rules


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "bindings/python/README.md"])
def test_the_manuals_examples_run_in_an_empty_folder(page, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (PROJECT / page).read_text(encoding="utf-8"), re.DOTALL)
    ran = subprocess.run(
        [sys.executable, "-c", "\n".join(blocks)], cwd=tmp_path, check=False, capture_output=True, text=True
    )
    assert ran.returncode == 0 and "medium" in ran.stdout, ran.stderr


def test_variants_by_rules_text_rows_or_record(command):
    knight = "......5.46...2..9......1..........................4..8.9...6...3..........1...9.."
    solved = tesuji.solve(knight, rules="anti-knight")
    assert [solved.to_dict()] == command("solve", "--rules", "anti-knight", knight)
    assert tesuji.verify(solved) and tesuji.grade(solved).rules["moves"] == ["knight"]
    assert tesuji.grade_many([knight], rules=["anti-knight"]).to_dict()["rating"] == [solved.rating]
    small = tesuji.hint(numpy.array([[0, 3, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 4, 0]]), reveal="step")
    assert tesuji.hint(small.next, reveal="step").steps[0].place != small.steps[0].place
