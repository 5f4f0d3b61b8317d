package queens_recorder;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Runs a program that the Instrumenter has compiled, and writes down what it does, in the events that
 * docs/debugging.md describes. Arguments: the events' file, the method to start with, and the program's
 * own; for a method other than main, the size comes last.
 */
public final class Recorder {
  private static final int MOST_ITEMS = 160, MOST_CONTAINERS = 40, MOST_CALLS = 1500, CALLS_WATCHED = 40;

  /** The statics, or a call: each variable's value, and its JSON as last written. */
  private static final class Scope {
    String names = "";
    Map<String, Object> values = new LinkedHashMap<>();
    final Map<String, String> texts = new HashMap<>();
  }

  public static boolean on;
  private static final List<Scope> scopes = new ArrayList<>(List.of(new Scope()));
  private static final Map<Class<?>, List<Field>> fieldsOf = new HashMap<>();
  private static final Set<Class<?>> entered = new LinkedHashSet<>();
  private static final Map<String, Integer> numbers = new HashMap<>();
  private static final Map<Object, String> encoded = new IdentityHashMap<>();
  private static ByteBuffer events; // A mapped file, so that what is written outlasts a kill.
  private static Thread thread;
  private static long stepsLeft, deadline, printed, told;
  private static Object result;
  private static boolean hasDrawn;

  public static void enter(int line, Class<?> owner, String function, String names, Object[] values) {
    if (Thread.currentThread() != thread)
      return;
    entered.add(owner);
    scopes.add(new Scope());
    step("c " + line + " " + function, names, values);
  }

  public static boolean line(int line, String names, Object[] values) {
    if (Thread.currentThread() == thread)
      step("l " + line, names, values);
    return true;
  }

  public static <T> T result(T value) {
    if (on && Thread.currentThread() == thread)
      result = value;
    return value;
  }

  /** Passes on a generator of random numbers, or a list that is to be shuffled. */
  public static <T> T drawing(T value) {
    if (on && !hasDrawn && Thread.currentThread() == thread) {
      hasDrawn = true;
      write("x\n");
    }
    return value;
  }

  public static double drawing(double value) {
    drawing("");
    return value;
  }

  /** Nobody watches, so only a long sleep is left as it is. */
  public static long pausing(long milliseconds) {
    return milliseconds > 5000 ? milliseconds : 0;
  }

  /** Java 25's java.lang.IO, for any version. */
  public static final class IO {
    private static BufferedReader input;

    private IO() {}

    public static void print(Object value) {
      System.out.print(value);
    }
    public static void println(Object value) {
      System.out.println(value);
    }
    public static void println() {
      System.out.println();
    }
    public static String readln(String prompt) {
      print(prompt);
      return readln();
    }
    public static String readln() {
      input = input == null ? new BufferedReader(new InputStreamReader(System.in)) : input;
      try {
        return input.readLine();
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
  }

  public static void leave() {
    if (!on || Thread.currentThread() != thread)
      return;
    step(result == null ? "r" : "r " + result, null, null);
    result = null;
    scopes.remove(scopes.size() - 1);
  }

  private static void step(String event, String names, Object[] values) {
    StringBuilder text = new StringBuilder(event).append('\n');
    int top = scopes.size() - 1;
    if (names != null)
      bind(text, top, names, values);
    for (Class<?> owner : entered)
      for (Field field : fields(owner))
        if (Modifier.isStatic(field.getModifiers()))
          scopes.get(0).values.put(field.getName(), get(field, null));
    encoded.clear();
    for (int depth = 0; depth <= top;
        depth = depth < 2 ? depth + 1 : Math.max(depth + 1, top - CALLS_WATCHED))
      tellChanges(text, depth);
    if (told != printed)
      text.append("o ").append(told = printed).append('\n');
    on = --stepsLeft >= 0 && top < MOST_CALLS && System.nanoTime() < deadline
        && events.remaining() > text.length() * 3 + 8192;
    write(on ? text.toString() : "s\n");
  }

  private static void bind(StringBuilder text, int depth, String names, Object[] values) {
    Scope scope = scopes.get(depth);
    if (!names.equals(scope.names)) {
      Set<String> gone = scope.values.keySet();
      scope.names = names;
      scope.values = new LinkedHashMap<>();
      for (String name : names.split(" "))
        if (!name.isEmpty())
          scope.values.put(name, null);
      gone.removeAll(scope.values.keySet());
      for (String name : gone) {
        scope.texts.remove(name);
        text.append("v ").append(depth).append(' ').append(name).append('\n');
      }
    }
    int index = 0;
    for (Map.Entry<String, Object> variable : scope.values.entrySet()) variable.setValue(values[index++]);
  }

  private static void tellChanges(StringBuilder text, int depth) {
    Scope scope = scopes.get(depth);
    for (Map.Entry<String, Object> variable : scope.values.entrySet()) {
      String json = encoded.get(variable.getValue());
      if (json == null) {
        json = encode(new StringBuilder(), variable.getValue(), 0).toString();
        encoded.put(variable.getValue(), json);
      }
      if (json.equals(scope.texts.put(variable.getKey(), json)))
        continue;
      Integer number = "[{".indexOf(json.charAt(0)) < 0 ? null : numbers.putIfAbsent(json, numbers.size());
      text.append(
          "v " + depth + " " + variable.getKey() + " " + (number == null ? json : "#" + number) + "\n");
    }
  }

  private static StringBuilder encode(StringBuilder out, Object value, int depth) {
    if (value instanceof Integer)
      return out.append((int) value);
    if (value == null || value instanceof Boolean)
      return out.append(value);
    if (value instanceof Long || value instanceof Short || value instanceof Byte)
      return out.append(value);
    if (value instanceof Double && Double.isFinite((Double) value))
      return out.append(value);
    if (value instanceof char[])
      return quote(out, new String((char[]) value));
    if (value instanceof CharSequence || value instanceof Character)
      return quote(out, value.toString());
    if (value instanceof Enum)
      return quote(out, ((Enum<?>) value).name());
    Class<?> type = value.getClass();
    boolean own = type.getClassLoader() == Recorder.class.getClassLoader() && !type.isArray();
    if (own && depth < 4) {
      out.append('{');
      for (Field field : fields(type))
        if (!Modifier.isStatic(field.getModifiers()))
          encode(quote(separate(out), field.getName()).append(':'), get(field, value), depth + 1);
      return out.append('}');
    }
    if (!own && value instanceof Map && depth < 4 && ((Map<?, ?>) value).size() <= MOST_CONTAINERS) {
      out.append('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet())
        encode(quote(separate(out), encode(new StringBuilder(), entry.getKey(), 3).toString()).append(':'),
            entry.getValue(), depth + 1);
      return out.append('}');
    }
    Object array = own ? null : type.isArray() ? value : items(value);
    int length = array == null ? 0 : Array.getLength(array);
    boolean flat = array != null && array.getClass().getComponentType().isPrimitive();
    if (array == null || depth > 4)
      return quote(out.append("{\"?\":"), type.getSimpleName()).append('}');
    out.append(value instanceof Set ? "{\"{}\":[" : "[");
    for (int index = 0; index < Math.min(length, flat && depth < 2 ? MOST_ITEMS : MOST_CONTAINERS); ++index) {
      if (array instanceof int[])
        separate(out).append(((int[]) array)[index]);
      else if (array instanceof boolean[])
        separate(out).append(((boolean[]) array)[index]);
      else
        encode(separate(out), Array.get(array, index), depth + 1);
    }
    return out.append(value instanceof Set ? "]}" : "]");
  }

  private static Object[] items(Object value) {
    try {
      boolean small = value instanceof Collection && ((Collection<?>) value).size() <= MOST_CONTAINERS;
      return small ? ((Collection<?>) value).toArray() : null;
    } catch (ConcurrentModificationException staleView) {
      return null;
    }
  }

  private static StringBuilder separate(StringBuilder out) {
    return "[{".indexOf(out.charAt(out.length() - 1)) < 0 ? out.append(',') : out;
  }

  private static StringBuilder quote(StringBuilder out, String text) {
    out.append('"');
    for (int index = 0; index < Math.min(text.length(), MOST_ITEMS); ++index) {
      char letter = text.charAt(index);
      if (letter >= ' ' && letter != '"' && letter != '\\')
        out.append(letter);
      else
        out.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
    }
    return out.append('"');
  }

  private static List<Field> fields(Class<?> type) {
    return fieldsOf.computeIfAbsent(type, key -> {
      List<Field> found = new ArrayList<>();
      for (; key != null && key.getClassLoader() == type.getClassLoader(); key = key.getSuperclass())
        for (Field field : key.getDeclaredFields())
          if (!field.isSynthetic() && field.trySetAccessible())
            found.add(field);
      return found;
    });
  }

  private static Object get(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException refused) {
      return null;
    }
  }

  private static void write(String text) {
    events.put(text.getBytes(StandardCharsets.UTF_8));
  }

  private static void crashed(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    int line = 0;
    for (StackTraceElement at : error.getStackTrace())
      if (line == 0 && at.getModuleName() == null
          && !at.getClassName().startsWith("queens_recorder.Recorder"))
        line = Math.max(0, at.getLineNumber());
    String message =
        error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage());
    write("e " + (error instanceof OutOfMemoryError ? "out-of-memory " : "crashed ") + line + " "
        + quote(new StringBuilder(), message) + "\n");
  }

  private static Object shown(Object value) {
    Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
    if (items == null || !items.getClass().isArray())
      return value;
    List<Object> parts = new ArrayList<>();
    for (int index = 0; index < Array.getLength(items); ++index) parts.add(shown(Array.get(items, index)));
    return parts;
  }

  /** Of those that take nothing or one of these, the first that takes one; or nothing if `prefersNone`. */
  private static <T extends Executable> T chosen(
      T[] all, String name, boolean prefersNone, Class<?>... types) {
    T best = null;
    for (T one : all) {
      int count = one.getParameterCount();
      boolean fits = count == 0 || (count == 1 && List.of(types).contains(one.getParameterTypes()[0]));
      if (fits && one.getName().equals(name) && (best == null || (count == 0) == prefersNone))
        best = one;
    }
    if (best != null)
      best.setAccessible(true);
    return best;
  }

  /** A main, static or not; or a solver, as caller.hpp describes. */
  private static void start(Class<?> owner, String name, String[] arguments) throws Exception {
    boolean isMain = name.equals("main");
    Class<?>[] sizes = {int.class, long.class, Integer.class};
    Method method =
        chosen(owner.getDeclaredMethods(), name, false, isMain ? new Class<?>[] {String[].class} : sizes);
    Constructor<?> maker = method == null || Modifier.isStatic(method.getModifiers())
        ? null
        : chosen(owner.getDeclaredConstructors(), owner.getName(), isMain || method.getParameterCount() > 0,
              sizes);
    if (method == null || (maker == null && !Modifier.isStatic(method.getModifiers()))) {
      write("e no-main 0 \"\"\n");
      return;
    }
    boolean makerTakesSize = maker != null && maker.getParameterCount() > 0;
    boolean takesSize = !isMain && (method.getParameterCount() > 0 || makerTakesSize);
    int size = isMain || arguments.length == 0 ? 8 : Integer.parseInt(arguments[arguments.length - 1]);
    if (!isMain)
      write("k " + (takesSize ? size : 0) + " " + name + "\n");
    for (int calls = takesSize ? 2 : 1; calls > 0; --calls) {
      Object self = maker == null ? null : makerTakesSize ? maker.newInstance(size) : maker.newInstance();
      Object answer = method.getParameterCount() == 0
          ? method.invoke(self)
          : method.invoke(self, isMain ? (Object) arguments : (Object) size);
      if (isMain)
        return;
      on = false;
      System.out.print("\036" + (answer == null ? "" : shown(answer)) + "\036");
      System.out.flush();
      if (answer == null)
        return;
    }
  }

  public static void main(String[] arguments) throws Exception {
    stepsLeft = Long.parseLong(System.getenv("QUEENS_STEPS"));
    deadline = System.nanoTime() + (long) (Double.parseDouble(System.getenv("QUEENS_SECONDS")) * 1e9);
    try (RandomAccessFile file = new RandomAccessFile(arguments[0], "rw")) {
      events = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length());
    }
    OutputStream counted = new FileOutputStream(FileDescriptor.out) {
      @Override
      public void write(byte[] bytes, int from, int count) throws IOException {
        super.write(bytes, from, count);
        printed += count;
      }
    };
    PrintStream out =
        new PrintStream(stepsLeft > 0 ? counted : new BufferedOutputStream(counted), false, "UTF-8");
    System.setOut(out);
    Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
    // A window is opened on a thread of its own.
    Thread.setDefaultUncaughtExceptionHandler((other, error) -> crashed(error));
    System.setIn(new FilterInputStream(System.in) {
      boolean begun, ended;
      @Override
      public int read(byte[] bytes, int from, int most) throws IOException {
        if (!begun)
          write("p " + printed + "\n");
        begun = true;
        int count = super.read(bytes, from, most);
        if (count < 0 && !ended)
          write("i\n");
        ended |= count < 0;
        return count;
      }
    });
    thread = Thread.currentThread();
    on = stepsLeft > 0;
    if (!on)
      write("s\n");
    try {
      String[] method = arguments[1].split("#");
      start(Class.forName(method[0]), method[1], Arrays.copyOfRange(arguments, 2, arguments.length));
    } catch (InvocationTargetException | LinkageError error) {
      crashed(error);
    }
  }
}
