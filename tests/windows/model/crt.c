/* MODEL of the C runtime: enough to link a small program, which is never run. */
#pragma comment(linker, "/alternatename:main=_DllMainCRTStartup") /* A DLL has no main. */
int main(void);
int mainCRTStartup(void) { return main(); }
int _DllMainCRTStartup(void) { return 1; }
int _fltused;
unsigned long long __security_cookie;
void __security_check_cookie(void) {}
void atexit(void) {}
void fprintf(void) {}
void memcpy(void) {}
void memset(void) {}
void printf(void) {}
