"""Seeded programs that try to trip the weld: few names, used in every way, with odd habits."""

import random
from dataclasses import dataclass, field

# Among them are the weld's own short names, and names that built-in objects have.
NAMES = "attend collect keep index a b c f h _keep _hidden Page Rules value".split()
FIELDS = "_keep _x _y _count a b".split()
METHODS = "_step _turn _hidden c".split()
LOADER = 'def load(name):\n    return __import__(name, None, None, ("__name__",))\n'


@dataclass
class Thing:
    module: str
    name: str
    kind: str  # number, list, function or class
    parameter: str = ""
    fields: tuple = ()
    cost: int = 1


@dataclass
class Block:
    """A module or a function that is being written."""

    module: str
    names: dict = field(default_factory=dict)  # each a Thing, or None if it is for something else
    outer: "Block | None" = None
    lines: list = field(default_factory=list)
    used: set = field(default_factory=set)  # outer names, which a local may no longer hide
    cost: int = 1


class Writer:
    def __init__(self, seed):
        self.chance, self.package = random.Random(seed), f"p{seed}"
        self.things = []
        # Most habits make the weld leave something alone, so a program has only a few.
        self.habits = set(self.chance.sample(HABITS, self.chance.randrange(4)))

    def has(self, habit):
        return habit in self.habits and self.chance.random() < 0.4

    def fresh(self, block):
        free = [name for name in NAMES if name not in block.names and name not in block.used]
        name = self.chance.choice(free) if free else f"n{len(block.names)}"
        block.names[name] = None
        return name

    def reach(self, block, thing):
        """An expression for it, after whatever import that needs."""
        top = block.outer or block
        for name, each in top.names.items():
            if each is thing and (top is block or name not in block.names):
                block.used.add(name)
                return name
        if self.has("load") and block.outer:
            if "load" not in top.names:
                top.lines.append(f"from {self.package}.loader import load")
                top.names["load"] = None
            rest = thing.module.removeprefix(self.package + ".")
            return f'load("{self.package}." + "{rest}".lower()).{thing.name}'
        home = top if thing.module != top.module and self.chance.random() < 0.7 else block
        if self.has("dotted") and thing.module != top.module:
            top.lines.append(f"import {thing.module}")
            return f"{thing.module}.{thing.name}"
        name = self.fresh(home)
        if home is not block and name in block.names:
            return self.reach(block, thing)
        block.used.add(name)
        package, _, child = thing.module.rpartition(".")
        style = self.chance.randrange(4)
        if style < 2:
            relative = package == top.module.rpartition(".")[0] and style
            source = "." + child if relative else thing.module
            home.lines.append(f"from {source} import {thing.name} as {name}")
            home.names[name] = thing
            if home is top and self.chance.random() < 0.3:  # for others to import from here
                self.things.append(Thing(top.module, name, *list(vars(thing).values())[2:]))
                home.names[name] = self.things[-1]
            return name
        imports = f"from {package} import {child}", f"import {thing.module}"
        home.lines.append(f"{imports[style - 2]} as {name}")
        if self.has("getattr"):
            return f'getattr({name}, "{thing.name[0]}" + "{thing.name[1:]}".lower())'
        if self.has("passed"):
            return f"[{name}][0].{thing.name}"
        return f"{name}.{thing.name}"

    def pick(self, *kinds):
        found = [each for each in self.things if each.kind in kinds and each.cost < 60]
        return self.chance.choice(found) if found else None

    def number(self, block, atoms, *kinds):
        """An expression for a number."""
        thing = self.pick(*kinds or ("number", "list", "function", "class"))
        atom = self.chance.choice([*atoms, str(self.chance.randrange(9))])
        if not thing:
            return atom
        block.cost += thing.cost
        text = self.reach(block, thing)
        if thing.kind == "number":
            return self.chance.choice([f"{text} ** 2", f"{atom} - {text}", text])
        if thing.kind == "list":
            return f"len({text})"
        if thing.kind == "function":
            if self.has("spread"):
                first, rest = thing.parameter[0], thing.parameter[1:]
                return f'{text}(**{{"{first}" + "{rest}".lower(): {atom}}})'
            if self.has("name"):
                return f"len({text}.__name__)"
            return f"{text}({thing.parameter + '=' if self.chance.random() < 0.15 else ''}{atom})"
        private = self.chance.choice(thing.fields)
        if self.has("trespass"):
            return f"{text}({atom}).{private}"
        if self.has("probe"):
            return f'getattr({text}({atom}), "{private[0]}" + "{private[1:]}".lower())'
        if self.has("ask"):
            return f'hasattr({text}({atom}), "{private}")'
        return f"{text}({atom}).collect({atom})"

    def body(self, top, parameters, indent):
        """Lines that end by giving `total` a value, and what they cost to run."""
        block = Block(top.module, dict.fromkeys(parameters), top)
        atoms = list(parameters)
        for _ in range(self.chance.randint(1, 3)):
            value = self.number(block, atoms)
            name, inner = self.fresh(block), self.chance.choice(NAMES)
            forms = [
                f"{name} = {value}",
                f"{name} = sum([{inner} + 1 for {inner} in ({value}, 2)])",
                f"{name} = (lambda {inner}: {inner} * 2)({value})",
                f"{name} = (lambda {inner}={value}: {inner})()",
                f'{name} = len(f"{{{atoms[0]}}}!") + len("two words") + {value}',
                f"def {name}(_any):\n    return _any + {value}\n{name} = {name}(1)",
                f"{name} = 0\ndef grow():\n    nonlocal {name}\n    {name} += {value}\ngrow()",
            ]
            block.lines += self.chance.choice(forms).split("\n")
            atoms.append(name)
        if self.has("append") and (listed := self.pick("list")):
            block.lines.append(f"{self.reach(block, listed)}.append(0)")
        block.lines.append(f"total = ({' + '.join(atoms)}) % 1009")
        return [indent + line for line in block.lines], block.cost

    def define(self, top, name, kind, **more):
        top.names[name] = Thing(top.module, name, kind, **more)
        self.things.append(top.names[name])

    def constant(self, top):
        kinds = ("number", "list", "function") if self.has("early") else ("number",)
        value = f"({self.number(top, [], *kinds)}) % 50 - 9"
        if self.chance.random() < 0.6:
            value = str(self.chance.randint(-5, 300))
        name = self.fresh(top)
        top.lines.append(f"{name} = {value}")
        self.define(top, name, "number")

    def table(self, top):
        name = self.fresh(top)
        top.lines.append(f"{name} = [1, 2]")
        self.define(top, name, "list")

    def function(self, top):
        parameter = self.chance.choice(NAMES)
        lines, cost = self.body(top, [parameter], "    ")
        own = [n for n, each in top.names.items() if each and each.kind == "number"]
        name = self.fresh(top)
        if own and self.has("globals"):
            lines.append(f'    total += globals()["{own[0][0]}" + "{own[0][1:]}".lower()]')
        if self.has("counter"):
            top.lines.append(f"{name}_calls = 0")
            lines += [f"    global {name}_calls", f"    {name}_calls += 1"]
            lines.append(f"    total += {name}_calls")
        top.lines += [f"def {name}({parameter}):", *lines, "    return total"]
        self.define(top, name, "function", parameter=parameter, cost=cost)

    def kind(self, top):
        base = self.pick("class") if self.chance.random() < 0.5 else None
        lender = self.pick("class") if self.has("borrow") else None
        bases = self.reach(top, base) if base else ""
        data, method = self.chance.choice(FIELDS), self.chance.choice(METHODS)
        parameter, inherited = self.chance.choice(NAMES), "super().collect(2)" if base else "0"
        body, cost = self.body(top, [parameter], " " * 8)
        lines = [f"    _start = {self.number(top, [], 'number')}"]
        lines.append(f"    _also = _start + {self.number(top, [], 'number')}")
        own = [n for n, each in top.names.items() if each and each.kind == "number"]
        if own and self.has("fallback"):
            lines.append(f"    {own[0]} = _also = {own[0]} + 1")
        lines.append(f"    def __init__(self, {parameter}):")
        lines += [f"        super().__init__({parameter} + 1)"] * bool(base)
        lines.append(f"        self.{data} = {parameter} + self._also")
        if lender:
            lines.insert(0, f"    lent = {self.reach(top, lender)}.scribble")
            lines.append("        self.lent()")
        lines += ["    def scribble(self):", f"        self.{data} = 77"]
        lines += [
            f"    def {method}(self, {parameter}):",
            *body,
            f"        return total + self.{data}",
        ]
        if self.has("hook"):
            lines += ["    def __getattr__(self, name):", "        return len(name)"]
            inherited += " + self._missing"
            lines += ["    def never(self):", "        self._missing = 0"]
        if self.has("dispatch"):
            inherited += f' + getattr(self, "{method[0]}" + "{method[1:]}".lower())(1)'
        lines += [
            "    def collect(self, first):",
            f"        return self.{method}(first) + {inherited}",
        ]
        name = self.fresh(top)
        top.lines += [f"class {name}({bases}):", *lines]
        fields = (data, *(base.fields if base else ()))
        self.define(
            top, name, "class", fields=fields, cost=3 * cost + 2 * (base.cost if base else 0)
        )

    def module(self, name):
        top = Block(name)
        if self.has("star") and self.things:
            source = self.chance.choice(self.things).module
            top.lines.append(f"from {source} import *")
            top.names = dict.fromkeys(NAMES)
            top.names |= {t.name: t for t in self.things if t.module == source and t.name[0] != "_"}
        for _ in range(self.chance.randint(2, 5)):
            self.chance.choice(
                [self.constant, self.table, self.function, self.function, self.kind]
            )(top)
            if self.has("print"):
                top.lines.append(f'print("loading", "{name}")')
            if self.has("register") and (listed := self.pick("list")):
                top.lines.append(f"{self.fresh(top)} = {self.reach(top, listed)}.append(1)")
            if self.has("patch") and (number := self.pick("number")) and number.module != name:
                alias = self.fresh(top)
                top.lines += [f"import {number.module} as {alias}", f"{alias}.{number.name} = 41"]
        return "\n".join(top.lines) + "\n"

    def start(self):
        """Each step imports what it needs as it comes to it."""
        top, steps = Block(f"{self.package}.start"), []
        for number in range(8):
            lines = self.body(top, ["seed"], "    ")[0]
            steps += [f"def step{number}(seed):", *lines, "    print(total)"]
        main = ["def main():", *(f"    step{number}({number})" for number in range(8))]
        return "\n".join(top.lines + steps + main) + "\n"


HABITS = (
    "load dotted getattr passed spread name trespass probe ask append early globals counter borrow "
    "fallback hook dispatch star print register patch"
).split()


def program(seed):
    """Its files, by path. `pSEED.start.main()` prints what it does."""
    writer = Writer(seed)
    package = writer.package
    files = {
        f"{package}/__init__.py": "",
        f"{package}/sub/__init__.py": "",
        f"{package}/loader.py": LOADER,
    }
    for number in range(writer.chance.randint(3, 7)):
        path = f"{package}/{writer.chance.choice(['', 'sub/'])}m{number}"
        files[path + ".py"] = writer.module(path.replace("/", "."))
    return files | {f"{package}/start.py": writer.start()}
