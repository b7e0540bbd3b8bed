// Accepts only the exact format: single spaces, LF line ends, no leading zeros, a final newline.
#include <cstdio>
#include <cstdlib>

@CONSTANTS@

int line = 1;

void reject(const char *cause) {
    std::fprintf(stderr, "line %d: %s\n", line, cause);
    std::exit(INVALID);
}

int number(int least, int most, char separator) {
    int c = std::getchar(), value = 0;
    if (c < '1' || c > '9') reject("expected a digit from 1 to 9");
    for (; c >= '0' && c <= '9'; c = std::getchar()) {
        value = value * 10 + (c - '0');
        if (value > most) reject("a number is too large");
    }
    if (value < least) reject("a number is too small");
    if (c != separator) reject(separator == ' ' ? "expected a space" : "expected the end of the line");
    if (c == '\n') line++;
    return value;
}

int main() {
    const int cols = number(MIN_COLS, MAX_COLS, ' ');
    const int rows = number(MIN_ROWS, MAX_ROWS, '\n');
    for (int cell = 1; cell <= cols * rows; cell++) number(MIN_VALUE, MAX_VALUE, cell % cols == 0 ? '\n' : ' ');
    if (std::getchar() != EOF) reject("expected the end of the file");
    return VALID;
}
