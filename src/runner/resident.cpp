/* Linked into a copy of a C or C++ solver on Windows, so that one process makes run after run. `resident.rs` is its
 * other half, and `copy_runs.rs` must agree on the files and the replies. It is compiled as C++98.
 *
 * It takes over in `__main`, before the program's constructors. Each run then gets the data as they were at that moment,
 * a new stack and a new heap. A run that crashes or hangs in its own code is abandoned. Any other trouble ends the
 * process. */
#ifndef _WIN32_WINNT
#define _WIN32_WINNT 0x0501
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { EXITED, FAILED, CRASHED, OVER_TIME, OVER_MEMORY, FIRST_EXIT_CODE };
enum { MOST_SECTIONS = 16, MOST_EXIT_HOOKS = 256, WATCH_MILLISECONDS = 4, LARGEST_CODE = 200 };
static const size_t MOST_HEAP_BYTES = (size_t)512 << 20;

/* It lies outside the data that are put back. */
static struct Host {
    struct { char *start, *copy; size_t size; } sections[MOST_SECTIONS];
    int section_count;
    char *code_start, *code_end;
    HANDLE thread, heap;
    void *own_fiber;
    volatile LONG is_running;
    volatile ULONGLONG deadline;
    unsigned char reply;
} *host;

/* These belong to one run, and so are put back with the program's own. */
static void (*exit_hooks[MOST_EXIT_HOOKS])(void);
static int exit_hook_count;
static size_t heap_bytes;

/* C++ does not let `main` be called by its own name. */
#define QUOTED(word) #word
#define SYMBOL(prefix, name) QUOTED(prefix) name

extern "C" {
int devilcity_main(int, char **, char **) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "main"));
void __real___main(void);
int __real_atexit(void (*)(void));
void __real_exit(int), __real_abort(void), __real_free(void *);
void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);

static bool in_a_run(void) { return host && host->heap; }

static void end_run(int reply) {
    host->is_running = 0;
    host->reply = (unsigned char)reply;
    SwitchToFiber(host->own_fiber);
}

static void end_crashed(void) { end_run(CRASHED); }
static void end_over_time(void) { end_run(OVER_TIME); }

int __wrap_atexit(void (*hook)(void)) {
    if (!in_a_run()) return __real_atexit(hook);
    if (exit_hook_count < MOST_EXIT_HOOKS) exit_hooks[exit_hook_count++] = hook;
    return 0;
}

void __wrap_exit(int code) {
    if (!in_a_run()) __real_exit(code);
    while (exit_hook_count > 0) exit_hooks[--exit_hook_count]();
    end_run(code == 0 ? EXITED : code > 0 && code < LARGEST_CODE ? FIRST_EXIT_CODE + code : FAILED);
}

void __wrap_abort(void) {
    if (!in_a_run()) __real_abort();
    end_crashed();
}

void *__wrap_calloc(size_t count, size_t size) {
    if (!in_a_run()) return __real_calloc(count, size);
    heap_bytes += count * size;
    if (heap_bytes > MOST_HEAP_BYTES) end_run(OVER_MEMORY);
    return HeapAlloc(host->heap, HEAP_ZERO_MEMORY, count * size);
}

void *__wrap_malloc(size_t size) { return in_a_run() ? __wrap_calloc(1, size) : __real_malloc(size); }

void __wrap_free(void *block) {
    if (!in_a_run()) return __real_free(block);
    if (!block) return;
    heap_bytes -= HeapSize(host->heap, 0, block);
    HeapFree(host->heap, 0, block);
}

void *__wrap_realloc(void *block, size_t size) {
    if (!in_a_run()) return __real_realloc(block, size);
    void *const larger = __wrap_malloc(size);
    if (block && larger) {
        const size_t old_size = HeapSize(host->heap, 0, block);
        memcpy(larger, block, old_size < size ? old_size : size);
        __wrap_free(block);
    }
    return larger;
}

/* Makes a stopped thread go on in `end`. In a system library it may hold a lock, so there it is left alone. */
static bool divert(const Host *host, CONTEXT *context, void (*end)(void)) {
#ifdef _WIN64
    DWORD64 &next = context->Rip, &stack = context->Rsp;
#else
    DWORD &next = context->Eip, &stack = context->Esp;
#endif
    if (!host->is_running || (char *)next < host->code_start || (char *)next >= host->code_end) return false;
    next = (size_t)end;
    /* Aligned as after a call. */
    stack = stack / 16 * 16 - 64 - sizeof(void *);
    return true;
}

static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
    /* C++'s own exceptions have lower codes. */
    const bool is_a_crash = exception->ExceptionRecord->ExceptionCode >= 0xC0000000;
    if (!is_a_crash) return EXCEPTION_CONTINUE_SEARCH;
    if (!divert(host, exception->ContextRecord, end_crashed)) TerminateProcess(GetCurrentProcess(), 1);
    return EXCEPTION_CONTINUE_EXECUTION;
}

/* In steps of 100 ns. */
static ULONGLONG cpu_time(HANDLE thread) {
    ULONGLONG created, exited, kernel, user;
    GetThreadTimes(thread, (FILETIME *)&created, (FILETIME *)&exited, (FILETIME *)&kernel, (FILETIME *)&user);
    return kernel + user;
}

static DWORD WINAPI watch(void *argument) {
    Host *const host = (Host *)argument;
    for (;;) {
        Sleep(WATCH_MILLISECONDS);
        if (!host->is_running || cpu_time(host->thread) <= host->deadline) continue;
        CONTEXT context;
        context.ContextFlags = CONTEXT_CONTROL;
        SuspendThread(host->thread);
        /* The next run may have begun meanwhile. */
        const bool is_late = GetThreadContext(host->thread, &context) && cpu_time(host->thread) > host->deadline;
        if (is_late && divert(host, &context, end_over_time)) SetThreadContext(host->thread, &context);
        ResumeThread(host->thread);
    }
    return 0;
}

static void *new_memory(size_t size) {
    void *const memory = VirtualAlloc(0, size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    if (!memory) ExitProcess(1);
    return memory;
}

static void remember_the_data(void) {
    char *const image = (char *)GetModuleHandle(0);
    IMAGE_NT_HEADERS *const headers = (IMAGE_NT_HEADERS *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    host->code_start = image;
    host->code_end = image + headers->OptionalHeader.SizeOfImage;
    IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);
    for (int left = headers->FileHeader.NumberOfSections; left > 0; left--, section++) {
        const bool is_data = !strcmp((char *)section->Name, ".data") || !strcmp((char *)section->Name, ".bss");
        if (!is_data || host->section_count == MOST_SECTIONS) continue;
        const int number = host->section_count++;
        host->sections[number].start = image + section->VirtualAddress;
        host->sections[number].size = section->Misc.VirtualSize;
        host->sections[number].copy = (char *)new_memory(section->Misc.VirtualSize);
        memcpy(host->sections[number].copy, host->sections[number].start, section->Misc.VirtualSize);
    }
}

static void CALLBACK run_the_program(void *) {
    static char name[] = "solver", *words[] = {name, 0};
    host->is_running = 1;
    __real___main();
    __wrap_exit(devilcity_main(1, words, words + 1));
}

static void run_once(Host *host, DWORD milliseconds) {
    if (!freopen("devilcity-input", "r", stdin) || !freopen("devilcity-output", "w", stdout)) ExitProcess(1);
    host->heap = HeapCreate(0, 0, 0);
    /* Its stack is as large as the linker has made the first. */
    void *const fiber = CreateFiber(0, run_the_program, 0);
    if (!host->heap || !fiber) ExitProcess(1);
    host->deadline = cpu_time(host->thread) + milliseconds * (ULONGLONG)10000;
    SwitchToFiber(fiber);

    /* The streams may have buffers in the run's memory, so they are closed first. */
    _fcloseall();
    if (!freopen("NUL", "r", stdin) || !freopen("NUL", "w", stdout)) ExitProcess(1);
    DeleteFiber(fiber);
    HeapDestroy(host->heap);
    host->heap = 0;
    for (int number = 0; number < host->section_count; number++)
        memcpy(host->sections[number].start, host->sections[number].copy, host->sections[number].size);
}

static HANDLE own_copy(HANDLE handle) {
    HANDLE copy = 0;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return copy;
}

/* Each request is the CPU time that the run may take, in milliseconds. */
void __wrap___main(void) {
    if (host || !getenv("DEVILCITY_RESIDENT")) return __real___main();
    const HANDLE requests = own_copy(GetStdHandle(STD_INPUT_HANDLE)), replies = own_copy(GetStdHandle(STD_OUTPUT_HANDLE));
    Host *const own = host = (Host *)new_memory(sizeof(Host));
    own->thread = own_copy(GetCurrentThread());
    own->own_fiber = ConvertThreadToFiber(0);
    if (!freopen("NUL", "w", stderr)) ExitProcess(1);
    AddVectoredExceptionHandler(1, on_exception);
    CreateThread(0, 1 << 16, watch, own, STACK_SIZE_PARAM_IS_A_RESERVATION, 0);
    remember_the_data();

    DWORD milliseconds, length;
    while (ReadFile(requests, &milliseconds, sizeof milliseconds, &length, 0) && length == sizeof milliseconds) {
        run_once(own, milliseconds);
        WriteFile(replies, &own->reply, 1, &length, 0);
    }
    TerminateProcess(GetCurrentProcess(), 0);
}
}
