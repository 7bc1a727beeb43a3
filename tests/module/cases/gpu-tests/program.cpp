// Prints its arguments, and lists tests as GoogleTest does.
#include <cstdio>
#include <cstring>

int main(int count, char** arguments) {
  if (std::strcmp(arguments[1], "--gtest_list_tests") == 0) {
    std::puts("Running main() from gtest_main.cc\nSuite.\n  Passes\n  DISABLED_Old");
    std::puts("Sizes/Suite.\n  Each/0  # GetParam() = [1; 2");
    return 0;
  }
  for (int index = 1; index < count; ++index) {
    std::printf("<%s>", arguments[index]);
  }
  return 0;
}
