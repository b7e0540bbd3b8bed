// The baseline for a stress test: `spawn PROGRAM INPUT RUNS JOBS` only starts the program and waits for it.
#include <cstdlib>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

int main(int, char **argv) {
    const int runs = std::atoi(argv[3]), jobs = std::atoi(argv[4]);
    auto work = [&] {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 0, argv[2], O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
        char *arguments[] = {argv[1], nullptr};
        for (int run = 0; run < runs / jobs; run++) {
            pid_t child;
            int status;
            if (posix_spawn(&child, argv[1], &actions, nullptr, arguments, environ) || waitpid(child, &status, 0) < 0 || status)
                std::exit(1);
        }
    };
    std::vector<std::thread> threads;
    for (int job = 0; job < jobs; job++) threads.emplace_back(work);
    for (std::thread &thread : threads) thread.join();
}
