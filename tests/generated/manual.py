"""What docs/reference.md allows and promises for a command of nvcc. Written from that page."""

import re

from meaning import Option

G = Option("nvcc", "-G")
LINE_INFO = Option("nvcc", "-lineinfo")
DEVICE_LTO = Option("nvcc", "-dlto")
FATAL_WARNINGS = Option("nvcc", "-Werror=all-warnings")
QUIET = Option("ptxas", "-w")
QUIET_LINK = Option("nvlink", "-suppress-stack-size-warning")
ABI_MACRO = r"-D_GLIBCXX_(?:DEBUG|USE_CXX11_ABI=0)"
HOST_OPTIMISATION = r"host (-O[1-3s]|-Ofast|-g0)"
HOST_LTO = r"host (-flto.*|-fno-fat-lto-objects)"
DEVICE_OPTIMISATION = r"nvcc (-dopt=on|-dlto)|(ptxas|cicc) -O[1-3]|architecture lto_\d+"
NEVER_FOR_NVCC = r"host (-Wpedantic|-flto.*)|macro -D_CRTDBG_MAP_ALLOC|shell .*"
REGISTERS = r"nvcc -maxrregcount=\d+"


def is_a(pattern, option):
    return bool(re.fullmatch(pattern, str(option)))


def architectures(command):
    return set(re.findall(r"(?:sm|compute|lto)_(\d+)", command))


def asked_architectures(at):
    numbers = at.setting("ARCHITECTURES").split(";")
    return {Option("architecture", f"{kind}_{n}") for kind in ("sm", "compute") for n in numbers}


def is_forbidden(option, at):
    """The options that the module promises to take out."""
    if is_a(NEVER_FOR_NVCC, option):
        return True
    if option.tool == "architecture" and at.setting("ARCHITECTURES"):
        number = option.text.partition("_")[2]
        if number not in at.setting("ARCHITECTURES").split(";"):
            return True
    if not at.is_debug:
        return at.is_relwithdebinfo and option == G
    if is_a(HOST_OPTIMISATION, option):
        return True
    if at.is_device_link and at.narrows_device_info:
        return False
    if at.is_device_link and at.links_excluded_lto and option in (G, DEVICE_LTO):
        return option == G
    if at.device_info != "FULL":
        return option == G or (option == LINE_INFO and at.device_info == "NONE")
    if is_a(REGISTERS, option) and at.setting("MAX_REGISTERS") and not at.is_device_link:
        return option.text != f"-maxrregcount={at.setting('MAX_REGISTERS')}"
    return option == LINE_INFO or is_a(DEVICE_OPTIMISATION, option)


def is_replaced_architecture(option, at):
    return option.tool == "architecture" and at.setting("ARCHITECTURES")


def follows_from_separable(option, at):
    """A target that was made separable gets device LTO, if it asks for LTO."""
    asks = "INTERPROCEDURAL_OPTIMIZATION" in at.project.text and not at.is_debug
    is_lto = is_a(r"architecture (sm|lto)_\d+|nvcc -dlto", option)
    return asks and is_lto and at.reported("turned on CUDA_SEPARABLE_COMPILATION")


def may_remove(option, at, plain):
    if follows_from_separable(option, at):
        return True
    # An excluded target's device link reads the fixed flags of its folder.
    if at.left_alone and (not at.is_device_link or at.setting("ENABLE") == "OFF"):
        is_a_list = option.tool == "shell"  # Its folder's flags were joined.
        return at.setting("ENABLE") != "OFF" and (is_a_list or is_replaced_architecture(option, at))
    if is_forbidden(option, at) or is_replaced_architecture(option, at) or is_a(HOST_LTO, option):
        return True
    if at.is_debug and at.setting("MAX_REGISTERS") and is_a(REGISTERS, option):
        return at.is_device_link
    # Under LTO, CMake's device link asks for machine code even of a virtual architecture.
    if at.is_device_link and option.tool == "architecture" and Option("nvcc", "-dlto") in plain:
        return at.is_debug and option.text.startswith("sm_") and "-virtual" in at.project.text
    return at.is_debug and (option in (G, LINE_INFO) or is_a(DEVICE_OPTIMISATION, option))


def required(at, plain):
    """The options that the module promises to give."""
    options = set()
    if at.setting("ARCHITECTURES") and not any(is_a(r".* (lto_.*|-dlto)", o) for o in plain):
        options |= asked_architectures(at)
    if at.is_device_link:
        return options
    if cxx_commands := at.plain_cxx_commands():
        options |= {Option("macro", text) for text in re.findall(ABI_MACRO, cxx_commands[0])}
    if at.is_debug:
        options |= {Option("nvcc", "-g"), Option("host", "-O0")}
    if at.is_debug and FATAL_WARNINGS in plain:
        options.add(QUIET)
    if at.device_info == "FULL":
        options.add(G)
        if cap := at.setting("MAX_REGISTERS"):
            options.add(Option("nvcc", f"-maxrregcount={cap}"))
    elif at.is_debug:
        options.add(Option("macro", f"-DCUDA_DEBUG_DEVICE_INFO_{at.device_info}"))
    if at.device_info == "LINES" or at.is_relwithdebinfo:
        options.add(LINE_INFO)
    return options


def may_add(option, at, plain):
    if at.setting("ENABLE") == "OFF":
        return False
    # It stands in the folder's flags, where the device link finds it, and a compile ignores it.
    if at.is_debug and option == Option("nvlink", "-g"):
        return True
    if at.is_debug and option == Option("nvlink", "-Xptxas=-w"):
        return at.is_device_link and at.links_excluded_lto
    if at.is_debug and option == QUIET_LINK:
        return "all-warnings" in at.project.text
    if at.left_alone and not is_replaced_architecture(option, at):
        return False
    if option in required(at, plain) or follows_from_separable(option, at):
        return True
    if option.tool == "architecture":
        number = option.text.partition("_")[2]
        was_lto = at.is_debug and Option("architecture", f"lto_{number}") in plain
        return was_lto or number in (at.setting("ARCHITECTURES") or "").split(";")
    if option == Option("nvcc", "-t=0"):
        return any(len(architectures(command)) > 1 for command in at.commands_of_the_target())
    if option == Option("nvcc", "-rdc=true"):
        return "-rdc=true" in at.project.text and at.reported("separable")
    if option == QUIET:
        return at.is_debug and at.reported("turns off the warnings of ptxas")
    if option == Option("host", "-fPIC"):
        return at.reported("the -fPIC that")
    if is_a(f"macro {ABI_MACRO}", option):
        # With no C++ file there is no command to show what C++ would get.
        return not at.plain_cxx_commands() and option.text[2:] in at.project.text
    if at.is_device_link and at.is_debug:
        cap = f"nvcc -maxrregcount={at.setting('MAX_REGISTERS')}"
        return is_a(f"nvcc -G|nvcc -g|host -O0|{cap}", option)
    return at.is_device_link and at.is_relwithdebinfo and option == LINE_INFO
