#include <utility>
#if !defined(FIRST) || !defined(SECOND) || !defined(THIRD)
#error an option was lost
#endif
static_assert(sizeof(PAIR) == 2 * sizeof(int), "the comma survived");
static_assert(sizeof(TEXT) == 4, "the string is whole");
int main() { return 0; }
