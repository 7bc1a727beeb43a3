// Nothing: compilers are asked about this file.
