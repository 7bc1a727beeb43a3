// Seeded, so that a failure can be repeated: its trace names the seed.
#include <random>
#include <utility>

#include "helpers.hpp"
#include "nvcc/option_table.hpp"
#include "util/shell_words.hpp"

namespace cuda_debug {
namespace {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  size_t below(size_t limit) { return engine_() % limit; }
  std::string one_of(const Strings& choices) { return choices[below(choices.size())]; }

  std::string text(size_t longest) {
    const std::string alphabet = "ab1 \t\"'\\,=$`-/D[]\xC3";
    std::string result(below(longest + 1), ' ');
    for (char& c : result) c = alphabet[below(alphabet.size())];
    return result;
  }

  Strings texts() {
    Strings words(below(6));
    for (std::string& word : words) word = text(8);
    return words;
  }

 private:
  std::mt19937 engine_;
};

void for_each_seed(const std::function<void(Dice&)>& check) {
  for (unsigned seed = 1; seed <= 1000 && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Dice dice(seed);
    check(dice);
  }
}

std::string quoted_for_windows(const std::string& word) {
  std::string result = "\"";
  size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') result.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    result += c;
  }
  return result.append(backslashes, '\\') + "\"";
}

TEST(ParserProperty, QuotedWordsComeBackUnchanged) {
  for_each_seed([](Dice& dice) {
    const Strings words = dice.texts();
    std::string posix;
    std::string windows;
    for (const std::string& word : words) {
      posix += shell_word(word) + dice.one_of({" ", "  ", "\t", "\r\n"});
      windows += quoted_for_windows(word) + " ";
    }
    EXPECT_EQ(split_words(posix, Quoting::kPosix), words);
    EXPECT_EQ(split_words(windows, Quoting::kWindows), words);
  });
}

TEST(ParserProperty, EscapedListItemsComeBackUnchanged) {
  for_each_seed([](Dice& dice) {
    Strings items = dice.texts();
    Strings escaped;
    for (std::string& item : items) {
      item = "x" + replace_all(item, "\\", "");
      escaped.push_back(replace_all(replace_all(item, ",", "\\,"), "\"", "\\\""));
    }
    EXPECT_EQ(split_nvcc_list(join(escaped, ",")), items);
  });
}

/// One random command, written with a random spelling of each option.
Strings spelled_command(Dice& meaning, Dice& spelling) {
  const std::vector<Strings> synonyms = {
      {"-DA=1", "-DA", "-D A", "--define-macro=A", "--define-macro A=1"},
      {"-DA=2", "-D=A=2", "--define-macro A=2"},
      {"-UA", "-U A", "--undefine-macro=A"},
      {"-G", "--device-debug"},
      {"-lineinfo", "--generate-line-info"},
      {"-O2", "-O 2", "--optimize=2", "--optimize 2"},
      {"-O0", "--optimize=0"},
      {"-Xptxas -O3", "-Xptxas=-v,-O3", "--ptxas-options=--opt-level=3"},
      {"-Xcompiler -DB -Xcompiler -O1", "-Xcompiler=-DB,-O1", "--compiler-options '-DB -O1'"},
      {"-use_fast_math", "--use_fast_math"},
      {"-std=c++17", "--std c++17"},
      {"-ccbin g++", "-ccbin=g++", "--compiler-bindir g++"},
      {"-gencode arch=compute_80,code=sm_80", "--generate-code=arch=compute_80,code=[sm_80]"},
      {"", "-I -G", "-o -DZ", "-Xlinker -O3", "-MF -lineinfo", "-isystem /MT", "-g", "-w"}};
  std::string command;
  for (size_t count = meaning.below(12); count > 0; --count) {
    command += spelling.one_of(synonyms[meaning.below(synonyms.size())]) + " ";
  }
  return split_words(command, Quoting::kPosix);
}

/// Options unfit for debugging are kept as written, for messages; here their meaning stands in.
Options without_spelling(const Strings& words) {
  Options options = parse_options(Dialect::kNvcc, words);
  for (const auto& unfit : std::exchange(options.unfit_for_debugging, {})) {
    options.unfit_for_debugging[unfit.second->name] = unfit.second;
  }
  return options;
}

TEST(ParserProperty, SpellingAndUnrelatedOptionsChangeNothing) {
  for_each_seed([](Dice& dice) {
    Dice meaning(static_cast<unsigned>(dice.below(1000000)));
    Dice same_meaning = meaning;
    const Strings one = spelled_command(meaning, dice);
    const Strings other = spelled_command(same_meaning, dice);
    EXPECT_TRUE(without_spelling(one) == without_spelling(other)) << join(one, " ") << "\n"
                                                                  << join(other, " ");
  });
}

TEST(ParserProperty, TheLastDefineOrUndefineDecides) {
  for_each_seed([](Dice& dice) {
    Strings words;
    Macros expected;
    for (size_t count = dice.below(20); count > 0; --count) {
      const std::string name = dice.one_of({"A", "B", "C"});
      const std::string value = dice.one_of({"", "0", "x y"});
      if (dice.below(3) == 0) {
        words.push_back("-U" + name);
        expected.erase(name);
      } else {
        words.push_back(fmt::format("-D{}={}", name, value));
        expected[name].value = value;
      }
    }
    for (const Dialect dialect :
         {Dialect::kGnu, Dialect::kMsvc, Dialect::kNvcc, Dialect::kClangCuda}) {
      EXPECT_TRUE(parse_options(dialect, words).macros == expected) << join(words, " ");
    }
  });
}

TEST(ParserProperty, NoiseAfterADefinitionNeverLosesIt) {
  const Strings options = {
      "-D",   "-U",  "-O",       "-Xcompiler",    "-Xptxas=",     "-gencode",        "-arch=",
      "-Wp,", "/FI", "-include", "-Xarch_device", "-Xcuda-ptxas", "--offload-arch=", "-std",
      "",     " "};
  for_each_seed([&](Dice& dice) {
    std::string command = "-DKEPT ";
    for (size_t count = dice.below(10); count > 0; --count)
      command += dice.one_of(options) + dice.text(5);
    for (const Dialect dialect :
         {Dialect::kGnu, Dialect::kMsvc, Dialect::kNvcc, Dialect::kClangCuda}) {
      for (const Quoting quoting : {Quoting::kPosix, Quoting::kWindows}) {
        EXPECT_TRUE(parse_options(dialect, split_words(command, quoting)).defines("KEPT"))
            << command;
      }
    }
  });
}

}  // namespace
}  // namespace cuda_debug
