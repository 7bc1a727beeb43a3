"""Compares a project's two configures, and finds each difference that the manual does not allow."""

import re
from dataclasses import dataclass

import manual
from meaning import Option, read_nvcc, words_of
from situation import Situation, target_of

CUDA_RUNTIME = r"-l(cudadevrt|cudart(_static)?|rt|pthread|dl)|.*/lib(cudart.*|cudadevrt|rt)\.(a|so)"
LINK_PATH = r"-L.*|-Wl,-rpath.*"
DEVICE_LINK_OBJECT = r".*cmake_device_link\.o"
INERT_CONDITION = r"<TARGET_PROPERTY:_CUDA_DEBUG_\w+>"  # export() may hold it; install() may not.
HOST_LTO = r"-flto.*|-fno-fat-lto-objects"
# Where each warning of something out of the module's reach has the option.
QUOTES = [
    r"may give nvcc `(.*?)` in ",
    r"add_definitions\(\) in .* has (.*?), which",
    r"too late to fix (.*?) in its CUDA flags",
    r"this fix is left undone: (.*?)(, which|\. \(in )",
]


@dataclass(frozen=True)
class Finding:
    """Findings of one `kind` are likely to have one cause."""

    kind: str
    detail: str = ""


def compare(project, plain, ours):
    if not ours.succeeded:
        return list(judge_stop(project, plain, ours))
    findings = list(compare_files(plain.files, ours.files))
    for configuration, before in plain.commands.items():
        after = ours.commands[configuration]
        for made in sorted({*before, *after}):
            at = Situation(project, configuration, made, plain, ours)
            one, other = before.get(made), after.get(made)
            detail = f"{made} in '{configuration}'\nplain:  {one}\nmodule: {other}"
            findings += [Finding(kind, detail) for kind in compare_commands(at, one, other)]
    return findings


def judge_stop(project, plain, ours):
    message = " ".join(ours.errors[ours.errors.find("CMake Error") :].split())
    stop = re.search(r"CudaDebug: .*?\[([\w-]+)\] Fix: ", message)
    if not stop:
        gist = re.sub(r"^CMake Error.*?: |\$<\S*|\S*[/\d]\S*", "", message).split()[:8]
        yield Finding(f"fails: {' '.join(gist)}", ours.errors)
    elif stop[1] == "no-device-link" and cannot_link(plain):
        return
    elif not (stop[1] == "focus-matches-nothing" and focus_is_idle(project, plain)):
        yield Finding(f"stops with {stop[1]}", ours.errors)


def cannot_link(plain):
    """Whether plain CMake links a separable object into a program with no device link."""
    for commands in plain.commands.values():
        separable = {made.rpartition("/")[2] for made, c in commands.items() if is_separable(c)}
        for command in commands.values():
            names = {word.rpartition("/")[2] for word in words_of(command)}
            is_program = "-o" in names and not names & {"-c", "-dc", "-shared", "-dlink"}
            if is_program and names & separable and "cmake_device_link.o" not in names:
                return True
    return False


def focus_is_idle(project, plain):
    focus = project.variables["CudaDebug_FOCUS"]
    return not any(
        focus in (at.target, at.source) and " -x cu " in command and not at.left_alone
        for configuration, commands in plain.commands.items()
        for made, command in commands.items()
        if (at := Situation(project, configuration, made, plain, plain))
    )


def compare_files(plain, ours):
    for name, before in plain.items():
        after = ours.get(name)
        if after is None:
            yield Finding("a file is not written", name)
        elif name.endswith(".generated"):
            continue
        elif re.search(r"(?i)cuda_?debug", re.sub(INERT_CONDITION, "", after)):
            yield Finding("an export names the module", changed_lines(name, before, after))
        elif name.startswith("CMakeFiles/Export") and before != after:
            yield Finding("an installed export differs", changed_lines(name, before, after))


def changed_lines(name, before, after):
    return "\n".join([name, *sorted({*before.splitlines()} ^ {*after.splitlines()})])


def compare_commands(at, plain, ours):
    if ours is None:
        # A library that was made separable leaves the device link to its users.
        # And one that was given a device link of its own needs none from them.
        linked = "|".join(re.findall(r"\blib(t\w+)\.a", plain))
        fixes = rf"turned on CUDA_SEPARABLE_COMPILATION|device-linked ({linked}) by itself"
        if not (at.is_device_link and at.reported(fixes)):
            yield "a command is gone"
    elif plain is None:
        if not (at.is_device_link and at.reported("separable|device.link")):
            yield "a command is new"
    elif at.is_device_link or " -x cu " in plain:
        step = "device link" if at.is_device_link else "CUDA compile"
        kinds = compare_nvcc(at, read_nvcc(plain), read_nvcc(ours))
        yield from (f"{'excluded ' * at.left_alone}{step} {kind}" for kind in kinds)
    elif plain != ours:
        before, after = (host_words(at, command) for command in (plain, ours))
        if before != after:
            yield "a host compile differs" if at.made.endswith(".o") else "a link differs"


def host_words(at, command):
    """The words of a host command, without those that a reported fix may change."""
    ignored = []
    if at.is_debug and "INTERPROCEDURAL_OPTIMIZATION" in at.project.text:
        ignored += [HOST_LTO, r".*(ar|ranlib)(-\d+)?", "qc|cr|q|r"]
    if not at.made.endswith(".o"):
        if at.reported("separable|device.link"):
            command = re.sub(rf"(?m)^\S+ q \S+ {DEVICE_LINK_OBJECT}$", "", command)
            ignored += [DEVICE_LINK_OBJECT, CUDA_RUNTIME, LINK_PATH]
        if at.reported("CUDA runtime"):
            ignored += [CUDA_RUNTIME, LINK_PATH]
    return [word for word in words_of(command) if not re.fullmatch("|".join(ignored), word)]


def compare_nvcc(at, plain, ours):
    if at.is_device_link:
        plain, ours = ([o for o in each if not is_link_input(at, o)] for each in (plain, ours))
    for option in dict.fromkeys(plain):
        if option not in ours and not manual.may_remove(option, at, plain):
            yield f"loses {general(option)}"
    for option in dict.fromkeys(ours):
        if option not in plain and not manual.may_add(option, at, plain):
            yield f"gains {general(option)}"
    if not (at.left_alone and "COMPILE_FLAGS" in at.project.text):
        yield from compare_winners(at, plain, ours)
    if at.left_alone:
        return

    sound_before = {option for option in plain if not option.broken}
    for option in ours:
        if option.broken and option in sound_before and not any(o.broken for o in plain):
            yield f"breaks {option}"
        elif (option.broken or manual.is_forbidden(option, at)) and not is_excused(at, option):
            yield f"keeps {option}, in silence"
    for option in sorted(manual.required(at, plain) - set(ours), key=str):
        is_abi_macro = manual.is_a(f"macro {manual.ABI_MACRO}", option)
        if not at.warned("abi-macro-conflict" if is_abi_macro else "included-late"):
            yield f"lacks {option}, in silence"
    if wants_device_info(at) and not {manual.G, Option("nvlink", "-g")} & set(ours):
        yield "lacks -G, in silence"


def is_excused(at, option):
    """Only by a warning that quotes this very option."""
    texts = [found[1] for w in at.warnings for each in QUOTES for found in re.finditer(each, w)]
    return any(option in read_nvcc(f"nvcc {text}") for text in texts)


def is_separable(command):
    return " -x cu " in command and Option("nvcc", "-rdc=true") in read_nvcc(command)


def wants_device_info(at):
    """A device link needs none if it has no managed separable code to link."""
    if not at.is_device_link or not at.is_debug or at.narrows_device_info:
        return False
    command = at.ours.commands[at.configuration][at.made]
    inputs = re.findall(r"\bk\d+\.\w+\.o|shared\.cu\.o|libt\w+\.a", command)
    compiled = [made for made, c in at.ours.commands[at.configuration].items() if is_separable(c)]
    compiled = [made for made in compiled if target_of(made) != at.setting("EXCLUDE")]
    names = {made.rpartition("/")[2] for made in compiled}
    return bool({*inputs} & (names | {f"lib{target_of(made)}.a" for made in compiled}))


def is_link_input(at, option):
    return option.tool == "input" and at.reported("separable|device.link|CUDA runtime")


def general(option):
    return re.sub(r"(?<=[tkd])\d+", "N", str(option))


def compare_winners(at, plain, ours):
    """Where the last of several options wins, the same one still does."""
    for rivals in (r"host -O.*", r"macro -[DU]FEATURE", manual.REGISTERS, r"ptxas -O.*"):
        before = [option for option in plain if manual.is_a(rivals, option)]
        after = [option for option in ours if manual.is_a(rivals, option)]
        # One that a warning quotes is out of the module's reach, and so is its place.
        before, after = ([o for o in each if not is_excused(at, o)] for each in (before, after))
        if before and set(before) == set(after) and before[-1] != after[-1]:
            yield f"reorders {rivals}"
