import copy
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import patience
from patience import Game, IllegalMoveError, PatienceError

MINE = 'title = "Klondike"\nlike = "klondike"\n[tableau]\nspace = "any"\n'
SMALL = "game: fourteen-out:piles=4\n1: 7H KS\n2: AD\n3: 7C\n4:"


def some_way_into(name):
    deals = (Game(name, deal) for deal in range(7, 20))
    game = next(game for game in deals if game.status == "playing")
    for _ in range(4):
        if move := next(game.legal_moves(), None):
            game.play(move)
    game.undo()
    return game


def test_a_game_is_played_undone_and_redone():
    game = Game.parse(SMALL)
    assert (game.deal, list(game.legal_moves()), game.undo()) == (None, ["1+2"], False)
    game.play("2+1")
    game.play("1+3")
    assert (game.status, game.moves, game.redo()) == ("won", ["1+2", "1+3"], False)
    assert game.undo()
    assert (game.status, game.piles["1"].cards, len(game.piles["d"])) == ("playing", ["7H"], 50)
    assert game.redo()
    assert repr(game) == "<Game fourteen-out:piles=4, won, moves: 2>"


def test_settings_piles_and_scores_are_given():
    game = Game("Klondike: draw=3, passes=3", 1)
    game.play("turn")
    assert (game.name, game.redeals_left) == ("klondike:draw=3,passes=3", 2)
    assert list(game.piles) == [*"1234567", "f1", "f2", "f3", "f4", "w", "s"]
    assert (game.piles["7"].face_down, len(game.piles["w"].cards)) == (6, 3)
    assert game.scores == {"Score": 0, "Vegas": -52}
    assert "foundations" in game.rules


@pytest.mark.parametrize(
    ("given", "kept"),
    [(2**64 - 1, 2**64 - 1), (np.uint64(42), 42), ("42", 42), ("pysol:ms617", "pysol:ms617")],
)
def test_deal_numbers_keep_every_digit(given, kept):
    assert Game("freecell", given).deal == kept


def test_a_float_is_no_deal():
    with pytest.raises(TypeError):
        Game("golf", 1.234)


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda: Game("klondyke", 1), "unknown-game", "(?i)klondike"),
        (lambda: Game("klondike:draw=9", 1), "bad-setting", "draw"),
        (lambda: Game("golf", -1), "bad-deal", "-1"),
        (lambda: Game("golf", 2**64), "bad-deal", "18446744073709551615"),
        (lambda: Game.parse("game: golf\n1: ZZ"), "bad-record", "ZZ"),
        (lambda: Game.load({**Game("golf", 1).save(), "version": 99}), "bad-save", "99"),
    ],
)
def test_bad_input_has_a_code_and_names_its_cause(call, code, words):
    with pytest.raises(PatienceError, match=words) as raised:
        call()
    assert raised.value.code == code


@pytest.mark.parametrize(("move", "code"), [("1+3", "wrong-sum"), ("up", "bad-move")])
def test_a_refused_move_changes_nothing(move, code):
    game = Game.parse(SMALL)
    with pytest.raises(IllegalMoveError) as raised:
        game.play(move)
    assert game == Game.parse(SMALL)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), error.code, str(error)) == (IllegalMoveError, code, str(raised.value))


@pytest.mark.parametrize("name", patience.games())
def test_copies_pickles_and_saves_are_equal_and_apart(name):
    game = some_way_into(name)
    saved = json.dumps(game.save())
    twins = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for twin in [*twins, Game.load(json.loads(saved))]:
        assert twin == game
        assert twin.redo()
        assert twin != game
    assert Game.parse(game.record()).piles == game.piles


@pytest.mark.parametrize("name", patience.games())
def test_the_printed_table_is_read_back(name):
    game = some_way_into(name)
    assert Game.parse(str(game)).piles == game.piles


def test_every_public_object_is_pickled_and_copied():
    game = Game("sweet-sixteen", 42)
    searches = patience.solve, patience.hint, patience.review, patience.grade, patience.chances
    for thing in [game.piles, game.info, *(search(game) for search in searches)]:
        assert pickle.loads(pickle.dumps(thing)) == copy.deepcopy(thing) == thing


def test_a_notebook_shows_the_cards_in_sight():
    html = Game("klondike", 42)._repr_html_()
    assert re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", html) == ["2♦", "5♣", "5♠", "J♥", "8♣", "9♦", "3♠"]


def test_settings_are_data_and_change_one_at_a_time():
    info = patience.game_info("sweet-sixteen:piles=14", wrap=True, open_stock=None, piles=15)
    assert info.title == "Trusty Twelve (15 piles, alternate colours, round the corner)"
    assert {it.name: it.value for it in info.settings}["piles"] == "15"
    assert patience.game_info(info.name, wrap=False, piles=16).odds.winnable > 0.8


def test_one_undo_takes_a_finish_back():
    game = Game.parse(SMALL)
    assert (game.targets("1"), game.best_move("2"), game.is_dead_end()) == (["2"], "1+2", False)
    assert (game.play_safe_moves(), game.finish(), game.status) == ([], ["1+2", "1+3"], "won")
    game.undo()
    assert game.undone == ["1+2", "1+3"]


def test_a_rule_file_is_a_game_like_any_other():
    name = patience.define(MINE).name
    game = Game(f"{name}:draw=3", 1)
    game.play("turn")
    assert (game.info.rule_file, Game("klondike", 1).info.rule_file) == (MINE, None)
    assert Game.parse(str(game), game.name).piles == game.piles
    assert Game(patience.define(patience.rule_file("golf")).name, 1).piles == Game("golf", 1).piles
    with pytest.raises(PatienceError) as raised:
        patience.define(MINE.replace("space", "spaec"))
    assert (raised.value.code, raised.value.line) == ("bad-rules", 4)

    env = gymnasium.make(f"patience/{name}-v0", draw=3)
    env.reset(seed=1)
    code = "import pickle, sys; game, env = pickle.load(sys.stdin.buffer); env.step(0); "
    code += "print(game.name, env.unwrapped.to_game().name)"
    other = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps((game, env)))
    assert other.decode().split() == [game.name] * 2


def test_a_notebook_shows_a_title_as_text():
    game = Game(patience.define(MINE.replace("Klondike", "A <b>")).name, 1)
    assert "A &lt;b>" in game._repr_html_()


def test_a_game_with_unknown_cards_is_followed():
    game = Game.parse("1: 8C\n2: 9D\nstock: ?", "trusty-twelve:piles=2")
    assert patience.hint(game).moves == patience.chances(game).moves[0].moves == ["1-2"]
    game.play("1-2")
    game = pickle.loads(pickle.dumps(game))
    assert (game.is_known, game.awaited, game.piles["1"].cards) == (False, "1", [])
    for call, code in [
        (lambda: game.play("1-2"), "unknown-cards"),
        (lambda: patience.solve(game), "unknown-cards"),
        (lambda: game.learn("9D"), "bad-card"),
    ]:
        with pytest.raises(PatienceError) as raised:
            call()
        assert raised.value.code == code
    game.learn("7H")
    assert (game.awaited, list(game.legal_moves())) == (None, ["1-2"])


def test_a_sample_differs_only_in_its_hidden_cards():
    game = Game("klondike", 1)
    assert game.sample(1).piles == game.piles
    assert game.sample(1) == game.sample(1) != game.sample(2)


def test_the_code_in_the_manual_runs(capsys):
    manual = (Path(__file__).parents[3] / "docs/python.md").read_text(encoding="utf-8")
    for code in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(code, {})
    assert "Klondike" in capsys.readouterr().out


def test_a_card_that_lies_face_up_under_another_is_shown():
    rules = "title = 'Athena'\nlike = 'klondike'\ntableau = { dealt = 4, face-down = 'alternate' }"
    game = Game(patience.define(rules).name, 1)
    pile = game.piles["1"]
    [(index, card)] = pile.buried_faces
    assert (pile.face_down, index) == (3, 1)
    assert game.record().split("\n1: ")[1].split()[1] == card
    assert game._repr_html_().count("background:#fff") == 2 * 7
