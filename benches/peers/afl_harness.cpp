// Lets AFL++ fuzz a solver: any bytes become a valid grid on its input, and a wrong output aborts.
// Link it, not instrumented, with `-Wl,--wrap=main`.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

#include "textbook.h"

constexpr int MOST_SIDE = 100, MOST_VALUE = 13, HEADER = 2;
static char expected[16];

static void check_output() {
    std::cout.flush();
    std::fflush(stdout);
    char output[64] = {};
    std::string word;
    if (pread(1, output, sizeof output - 1, 0) > 0) std::istringstream(output) >> word;
    if (word != expected) std::abort();
}

extern "C" int __real_main(int, char **);

extern "C" int __wrap_main(int count, char **words) {
    static unsigned char bytes[HEADER + MOST_SIDE * MOST_SIDE];
    const ssize_t cells_given = read(0, bytes, sizeof bytes) - HEADER;
    if (cells_given < 1) return 0;
    Grid grid{1 + bytes[0] % MOST_SIDE, 1 + bytes[1] % MOST_SIDE, {}};
    std::string text = std::to_string(grid.cols) + ' ' + std::to_string(grid.rows) + '\n';
    // A short input repeats, so that it can stand for a large grid.
    for (int cell = 0; cell < grid.cols * grid.rows; cell++) {
        grid.values.push_back(1 + bytes[HEADER + cell % cells_given] % MOST_VALUE);
        text += std::to_string(grid.values.back()) + ((cell + 1) % grid.cols ? ' ' : '\n');
    }
    const int answer = solve(grid);
    (answer < 0 ? std::string("NEVER") : std::to_string(answer)).copy(expected, sizeof expected - 1);

    dup2(memfd_create("input", 0), 0);
    dup2(memfd_create("output", 0), 1);
    if (pwrite(0, text.data(), text.size(), 0) < 0) return 1;
    std::atexit(check_output);
    return __real_main(count, words);
}
