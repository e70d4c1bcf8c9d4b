/* The warm runner for C and C++: linked into the program, it forks once for each case.
 * The protocol is described in src/run/worker.rs. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __cplusplus
#include <ios>
#endif

enum { REQUESTS = 3, REPLIES = 4 };

/* Solutions often define a `read` or a `write` of their own, which the linker would prefer. */
#ifdef __linux__
#define read(...) syscall(SYS_read, __VA_ARGS__)
#define write(...) syscall(SYS_write, __VA_ARGS__)
#define close(...) syscall(SYS_close, __VA_ARGS__)
#define kill(...) syscall(SYS_kill, __VA_ARGS__)
#endif

#define REPLY(line) ((void)!write(REPLIES, line "\n", sizeof line))

/* Priority 101 comes before the program's static initialisers, which may read input. */
__attribute__((constructor(101))) static void serve(void) {
    char request;
#ifdef __cplusplus
    /* Sets up the locale and the standard streams once. That reads and writes nothing. */
    new std::ios_base::Init;
#endif
    REPLY("ready");
    while (read(REQUESTS, &request, 1) == 1) {
        int status;
        pid_t child = fork();
        if (child == 0) {
            close(REQUESTS);
            close(REPLIES);
            setpgid(0, 0);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
        kill(-child, SIGKILL);
        if (status == 0) {
            REPLY("ok");
        } else {
            REPLY("failed");
        }
    }
    _exit(0);
}
