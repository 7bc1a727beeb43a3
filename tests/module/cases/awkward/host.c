int host(void) { return 0; }
