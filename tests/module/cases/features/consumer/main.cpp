void print_features();
int main() { print_features(); }
