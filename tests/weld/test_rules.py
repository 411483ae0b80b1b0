"""What the weld changes and what it leaves, on programs small enough to read."""

import textwrap

import pytest
from programs import LOADER
from running import printed, welded


def check(expected, setting=None, **modules):
    """Returns the welded text. `start` is the body of `main`."""
    modules["start"] = "def main():\n" + textwrap.indent(textwrap.dedent(modules["start"]), "    ")
    files = {f"p/{name}.py": textwrap.dedent(text) for name, text in modules.items()}
    files["p/__init__.py"] = ""
    result = welded(files, **setting or {})
    assert printed(files).split() == printed(result).split() == expected.split()
    return result


def test_modules_that_load_together_become_one_file_with_short_names():
    result = check(
        "12",
        base="""
            def const(value): return value
            STEP = const(3)
            class Base:
                def __init__(self): self._total = STEP
                def _added(self, amount): return self._total + amount
                def collect(self, first): return self._added(first)
            def never_called(): pass
        """,
        middle="from p.base import STEP as PACE",
        child="""
            from p import base, middle
            from p.middle import PACE
            def answer(): return base.Base().collect(PACE + base.STEP + middle.PACE)
        """,
        start="from p.child import answer; print(answer())",
    )
    assert result.keys() == {"p/child.py", "p/start.py"}
    text = result["p/child.py"]
    assert "class Base" in text and "def collect" in text
    for gone in ("STEP", "PACE", "_total", "_added", "amount", "answer", "never_called", "import"):
        assert gone not in text


def test_modules_with_different_lifetimes_stay_apart():
    modules = {"low": "def f(): return 1", "high": "from p.low import f\ndef g(): return f()"}
    start = "from p.high import g; print(g())"
    assert "p/low.py" not in check("1", start=start, **modules)
    assert "p/low.py" in check("1", {"lifetime": lambda name: name}, start=start, **modules)


def test_a_helper_joins_its_owner_though_a_shorter_lived_module_borrows_from_it():
    result = check(
        "3 1",
        {"lifetime": lambda name: name in ("p.helper", "p.rules")},
        helper="def one(): return 1\ndef two(): return 2",
        rules="from p.helper import one\ndef f(): return one()",
        screen="from p.helper import one\nfrom p.helper import two\ndef g(): return one() + two()",
        start="from p.rules import f\nfrom p.screen import g\nprint(g(), f())",
    )
    assert "p/helper.py" not in result
    assert result["p/screen.py"].count("import") == 1


def test_a_method_that_is_spelt_like_the_firmwares_keeps_working():
    check(
        "7",
        mode="""
            import gc
            class Rules:
                def collect(self):
                    gc.collect()
                    return 7
        """,
        start="from p.mode import Rules; print(Rules().collect())",
    )


def test_a_modules_function_is_not_mistaken_for_a_local_import_of_the_same_name():
    check(
        "clerk dealer",
        clerk="def attend(): return 'clerk'",
        dealer="def attend(): return 'dealer'",
        host="""
            from p import clerk
            def step():
                print(clerk.attend())
                from p.dealer import attend
                print(attend())
        """,
        start="from p.host import step; step()",
    )


def test_a_private_method_that_is_called_from_outside_keeps_its_name():
    result = check(
        "5",
        game="class Game:\n def _keep(self, n): self._n = n\n def get(self): return self._n",
        start="from p.game import Game\ngame = Game()\ngame._keep(5)\nprint(game.get())",
    )
    assert "_keep" in result["p/game.py"] and "_n " not in result["p/game.py"]


def test_a_module_that_was_joined_into_another_can_still_be_imported_from_its_package():
    result = check(
        "base",
        {"together": [("p.app", "p.page")]},
        page="class Page:\n def say(self): return 'base'",
        app="def run(): pass",
        title="from p import page\nclass Page(page.Page): pass",
        loader=LOADER,
        start="from p import app, loader\napp.run()\nprint(loader.load('p.title').Page().say())",
    )
    assert "p/page.py" not in result and "class Page" in result["p/app.py"]


def test_a_local_that_is_spelt_like_a_constant_is_not_replaced():
    check(
        "1 9 25",
        one="SIZE = 9\nLOW = -5\ndef f(SIZE): return SIZE\ndef g(): return SIZE, LOW ** 2",
        start="from p.one import f, g; print(f(1), *g())",
    )


def test_two_classes_of_one_name_keep_it_and_so_stay_apart():
    result = check(
        "Fault Fault False",
        one="class Fault(ValueError): pass",
        two="class Fault(ValueError): pass",
        both="from p import one, two\ndef kinds(): return one.Fault(), two.Fault()",
        start="""
            from p.both import kinds
            first, second = kinds()
            print(type(first).__name__, type(second).__name__, type(first) is type(second))
        """,
    )
    assert len(result) == 3


def test_a_module_that_does_something_as_it_loads_is_loaded_when_it_was():
    result = check(
        "first noisy 4",
        noisy="print('noisy')\nSIZE = 4",
        user="from p.noisy import SIZE\ndef size(): return SIZE",
        start="print('first')\nfrom p.user import size\nprint(size())",
    )
    assert "SIZE = 4" in result["p/noisy.py"]


def test_one_odd_module_does_not_stop_the_rest_being_welded():
    result = check(
        "8",
        low="def _double(number): return 2 * number\ndef four(): return _double(2)",
        base="from p.low import four\nclass Base:\n def get(self): return four()",
        mine="""
            try:
                from typing import Any
            except ImportError:
                pass
            from p.base import Base
            class Mine(Base):
                def _do_it(self): return 2 * self.get()
                def act(self, name): return getattr(self, "_do_" + name)()
        """,
        start="from p.mine import Mine; print(Mine().act('it'))",
    )
    assert "p/low.py" not in result and "_double" not in result["p/base.py"]


@pytest.mark.parametrize(
    "line",
    [
        "import sys, p.one; print(sys.modules['p.one'].SIZE)",
        "from p import one; print(eval('one.SIZE'))",
        "print(__import__('p.one').one.SIZE)",
        "from p import one; print(vars(one)['SI' + 'ZE'])",
        "from p import one; print(one.__dict__['SIZE'])",
        "from p.one import Box; print(Box().__dict__['_si' + 'ze'])",
        "from p.one import Box; fetch = getattr; print(fetch(Box(), '_si' + 'ze'))",
        "from p.one import Box; print('{0._size}'.format(Box()))",
        "from p.one import size; print(size.__globals__['SIZE'])",
        "from p.one import size; print(len(size.__name__))",
        "from p.one import Box; print(len(Box.__module__) - 1)",
        "from p.one import size; print(size(**dict([('ex' + 'tra', 0)])))",
        "from p import one; one.SIZE = 1; print(one.size(3))",
        "from p.loader import load; print(load('p.one').SIZE)",
        "from p.loader import load; print(list(map(load, ['p.one']))[0].SIZE)",
        "from p.loader import load; print(getattr(load('p.' + 'one'), 'NONE', 4))",
    ],
)
def test_what_is_reached_by_its_spelling_keeps_it(line):
    one = """
        SIZE = 4
        def size(extra): return SIZE + extra
        class Box:
            def __init__(self): self._size = SIZE
    """
    check("4", one=one, loader=LOADER, start=line)


def test_a_circle_of_imports_is_left_alone():
    result = check(
        "3",
        one="FIRST = 1\nfrom p.two import SECOND\nTHIRD = SECOND + 1",
        two="from p.one import FIRST\nSECOND = FIRST + 1",
        start="from p.one import THIRD; print(THIRD)",
    )
    assert {"p/one.py", "p/two.py"} <= result.keys()


def test_a_missing_module_or_name_is_still_an_import_error():
    check(
        "no no",
        one="SIZE = 1",
        start="""
            try:
                from p.one import ABSENT
            except ImportError:
                print("no")
            try:
                from p.absent import SIZE
            except ImportError:
                print("no")
        """,
    )


def test_a_parameter_that_a_library_passes_by_keyword_keeps_its_name():
    modules = {
        "one": "def heard(message): return message",
        "start": "from p.one import heard\nprint(heard(1))",
    }
    assert "message" not in check("1", **modules)["p/one.py"]
    library = {"libraries": ["def tell(callback): callback(message=1)"]}
    assert "message" in check("1", library, **modules)["p/one.py"]


def test_a_misspelt_attribute_keeps_its_spelling_for_the_error():
    result = check(
        "AttributeError",
        one="class Box:\n def get(self): return self._szie",
        start="from p.one import Box; Box().get()",
    )
    assert "_szie" in result["p/one.py"]


def test_a_swap_gains_no_brackets():
    result = check("2 1", start="one, two = 1, 2\none, two = two, one\nprint(one, two)")
    assert "one, two = two, one" in result["p/start.py"]
