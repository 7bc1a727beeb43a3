// Gives a model the form of a Windows program: it has CMake run the file SCRIPT, with the program's
// own command line in the environment variable MODEL_COMMAND_LINE.
__declspec(dllimport) char* GetCommandLineA(void);
__declspec(dllimport) int SetEnvironmentVariableA(const char* name, const char* value);
__declspec(dllimport) long long _spawnlp(int mode, const char* program, const char* name, ...);
__declspec(dllimport) void exit(int status);

void mainCRTStartup(void) {
  const int wait = 0;
  SetEnvironmentVariableA("MODEL_COMMAND_LINE", GetCommandLineA());
  exit((int)_spawnlp(wait, "cmake.exe", "cmake", "-P", SCRIPT, (char*)0));
}
