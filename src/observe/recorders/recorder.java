// Logs the probes of many runs in one process, as starting Java takes longer than a hundred small grids do.
// The job and the results have the form that batch.rs gives. Names are in full, since the solution has the imports.
final class devilcity {
    private static final int NO_NUMBER = Integer.MIN_VALUE, EVERY_TIME = -1;
    private static final int EXITED = 0, CRASHED = 1, ENDLESS = 2;
    private static final long STACK_BYTES = 64L << 20;

    private static java.nio.ByteBuffer trace;
    private static int forcedProbe, forcedOccurrence, forcedValue, occurrences, ending;

    /** Ends a run, whatever exceptions the solution catches. */
    private static final class Stop extends Error {
        Stop() { super(null, null, false, false); }
    }

    private static void log(int probe, long value) {
        if (!trace.hasRemaining()) {
            ending = ENDLESS;
            throw new Stop();
        }
        trace.putInt(probe).putInt(value == (int) value ? (int) value : NO_NUMBER);
    }

    static byte value(int probe, byte value) { log(probe, value); return value; }
    static short value(int probe, short value) { log(probe, value); return value; }
    static char value(int probe, char value) { log(probe, value); return value; }
    static int value(int probe, int value) { log(probe, value); return value; }
    static long value(int probe, long value) { log(probe, value); return value; }
    static double value(int probe, double value) { log(probe, NO_NUMBER); return value; }
    static boolean value(int probe, boolean value) { log(probe, value ? 1 : 0); return value; }

    static <T> T value(int probe, T value) {
        log(probe, value instanceof Integer ? (Integer) value : NO_NUMBER);
        return value;
    }

    static int literal(int probe, int number) {
        if (probe == forcedProbe) {
            int occurrence = occurrences++;
            if (forcedOccurrence == EVERY_TIME || forcedOccurrence == occurrence) number = forcedValue;
        }
        log(probe, number);
        return number;
    }

    static boolean decision(int probe, boolean holds) { return literal(probe, holds ? 1 : 0) != 0; }

    static void mark(int probe) { log(probe, 0); }

    static void leave(int probe) { log(probe, 1); }

    static void exit(int code) {
        if (code != 0) ending = CRASHED;
        throw new Stop();
    }

    /** One run, in a class loader of its own, so that it finds its static variables fresh. */
    private static Object[] runOnce(String mainClass, int[] plan) throws Exception {
        trace = java.nio.ByteBuffer.allocate(8 * plan[0]).order(java.nio.ByteOrder.LITTLE_ENDIAN);
        forcedProbe = plan[1];
        forcedOccurrence = plan[2];
        forcedValue = plan[3];
        ThreadGroup threads = new ThreadGroup("solution") {
            @Override public void uncaughtException(Thread thread, Throwable error) {
                while (error.getCause() != null) error = error.getCause();
                if (!(error instanceof Stop) && ending == EXITED) ending = CRASHED;
            }
        };
        Runnable solve = () -> {
            try {
                java.lang.reflect.Method main = Class.forName(mainClass).getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException error) {
                throw new IllegalStateException(error);
            }
        };
        new Thread(threads, solve, "main", STACK_BYTES).start();
        Thread[] running = new Thread[1];
        while (threads.enumerate(running) > 0) running[0].join();
        return new Object[] {ending, java.util.Arrays.copyOf(trace.array(), trace.position())};
    }

    private static void writeSized(java.io.DataOutputStream results, byte[] bytes) throws Exception {
        results.writeInt(bytes.length);
        results.write(bytes);
    }

    private static byte[] readSized(java.io.DataInputStream job) throws Exception {
        byte[] bytes = new byte[job.readInt()];
        job.readFully(bytes);
        return bytes;
    }

    public static void main(String[] words) throws Exception {
        java.io.DataInputStream job = new java.io.DataInputStream(System.in);
        java.io.DataOutputStream results = new java.io.DataOutputStream(new java.io.FileOutputStream("results"));
        java.io.File inputFile = new java.io.File(new String(readSized(job), "UTF-8"));
        java.io.File outputFile = new java.io.File(new String(readSized(job), "UTF-8"));
        java.net.URL[] classes = {devilcity.class.getProtectionDomain().getCodeSource().getLocation()};
        for (int left = job.readInt(); left > 0; left--) {
            int[] plan = {job.readInt(), job.readInt(), job.readInt(), job.readInt()};
            byte[] input = readSized(job);
            if (!inputFile.getName().isEmpty()) java.nio.file.Files.write(inputFile.toPath(), input);
            outputFile.delete();
            java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
            System.setIn(new java.io.ByteArrayInputStream(input));
            System.setOut(new java.io.PrintStream(output, true));
            ClassLoader fresh = new java.net.URLClassLoader(classes, ClassLoader.getSystemClassLoader().getParent());
            java.lang.reflect.Method run =
                fresh.loadClass(devilcity.class.getName()).getDeclaredMethod("runOnce", String.class, int[].class);
            run.setAccessible(true);
            Object[] result = (Object[]) run.invoke(null, words[0], plan);
            results.writeInt((Integer) result[0]);
            writeSized(results, outputFile.isFile() ? java.nio.file.Files.readAllBytes(outputFile.toPath()) : output.toByteArray());
            writeSized(results, (byte[]) result[1]);
        }
    }
}
