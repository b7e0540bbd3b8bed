// Logs a run's probes to the file `devilcity-trace`, as pairs of 32-bit numbers. It must compile as C++98 too.
// The file `devilcity-plan` holds: the most events, and the probe, its occurrence and the value that are forced.
#include <stdio.h>

namespace devilcity {
const int NO_NUMBER = -2147483647 - 1, EVERY_TIME = -1, ENDLESS = 77;

struct Recorder {
    FILE *trace;
    int events_left, forced_probe, forced_occurrence, forced_value, occurrences;
    Recorder() : trace(fopen("devilcity-trace", "wb")), events_left(0), forced_probe(-1), occurrences(0) {
        FILE *plan = fopen("devilcity-plan", "r");
        if (!trace || !plan || fscanf(plan, "%d%d%d%d", &events_left, &forced_probe, &forced_occurrence, &forced_value) != 4)
            __builtin_abort();
        fclose(plan);
    }
};
static Recorder recorder;

// The library's `exit`. Its header would take names that the program may use, and Clang has no built-in for it.
#define DEVILCITY_QUOTED(text) #text
#define DEVILCITY_SYMBOL(prefix, name) DEVILCITY_QUOTED(prefix) name
void end_program(int code) __asm__(DEVILCITY_SYMBOL(__USER_LABEL_PREFIX__, "exit"));

inline void log(int probe, long long value) {
    if (recorder.events_left-- == 0) end_program(ENDLESS);
    int event[2] = {probe, value == (int)value ? (int)value : NO_NUMBER};
    fwrite(event, sizeof event, 1, recorder.trace);
}

template <class T> inline void note(int probe, const T &) { log(probe, NO_NUMBER); }
#define DEVILCITY_NUMBER(Type) inline void note(int probe, Type number) { log(probe, (long long)number); }
DEVILCITY_NUMBER(bool) DEVILCITY_NUMBER(char) DEVILCITY_NUMBER(signed char) DEVILCITY_NUMBER(unsigned char)
DEVILCITY_NUMBER(short) DEVILCITY_NUMBER(unsigned short) DEVILCITY_NUMBER(int) DEVILCITY_NUMBER(unsigned)
DEVILCITY_NUMBER(long) DEVILCITY_NUMBER(unsigned long) DEVILCITY_NUMBER(long long) DEVILCITY_NUMBER(unsigned long long)

#if __cplusplus >= 201103L
template <class T> inline T value(int probe, T &&thing) { note(probe, thing); return static_cast<T &&>(thing); }
#else
template <class T> inline T &value(int probe, T &thing) { note(probe, thing); return thing; }
template <class T> inline const T &value(int probe, const T &thing) { note(probe, thing); return thing; }
#endif

inline int literal(int probe, int number) {
    if (probe == recorder.forced_probe) {
        int occurrence = recorder.occurrences++;
        if (recorder.forced_occurrence == EVERY_TIME || recorder.forced_occurrence == occurrence) number = recorder.forced_value;
    }
    log(probe, number);
    return number;
}

inline bool decision(int probe, bool holds) { return literal(probe, holds) != 0; }

inline void mark(int probe) { log(probe, 0); }

struct Frame {
    int probe;
    explicit Frame(int entered) : probe(entered) { mark(probe); }
    ~Frame() { log(probe, 1); }
};
}
