// Records a Java program for the page Your code of the Queens site. It needs only a JDK, 11 or later:
//
//     java QueensRecorder.java Main.java [ARGUMENTS]
//
// The program runs as usual, and may ask for input. Then drop the file run.queens on that page.
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.regex.*;
import java.util.stream.*;

public class QueensRecorder {
  private static final int MOST_STEPS = 1_000_000, MOST_SECONDS = 10, MOST_SOURCE = 256 << 10,
                           MOST_OUTPUT = 4 << 20, MOST_EVENTS = 64 << 20, DEEPEST_PACKAGE = 5;

  private final Map<String, String> sources = new LinkedHashMap<>(); // The one that starts comes first.
  private final List<String> arguments;
  private final ByteArrayOutputStream input = new ByteArrayOutputStream();
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private String events = "";
  private volatile boolean isInterrupted;

  /** Something that the user can put right. */
  private static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  private QueensRecorder(Path start, List<String> arguments) throws IOException, Refusal {
    this.arguments = arguments;
    if (!start.toString().endsWith(".java") || !Files.isRegularFile(start))
      throw new Refusal("there is no Java file called '" + start + "'");
    gather(start.toAbsolutePath().normalize());
    if (sources.values().stream().mapToInt(String::length).sum() > MOST_SOURCE)
      throw new Refusal("the program is too long: its files may have 256 KiB in all");
  }

  /** With plain line ends, however the editor saved it. */
  private static String read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    String text;
    try {
      text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      boolean isWide = bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE;
      text = new String(bytes, isWide ? "UTF-16" : "windows-1252");
    }
    return text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
  }

  private static boolean has(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  private static String packageOf(String text) {
    Matcher found = Pattern.compile("(?m)^\\s*package\\s+([^;\\s]+)").matcher(text);
    return found.find() ? found.group(1) : "";
  }

  /** Takes the file, and those around it whose classes it uses but does not have. */
  private void gather(Path start) throws IOException {
    String text = read(start), home = packageOf(text);
    Path root = start.getParent();
    for (int up = home.isEmpty() ? 0 : home.split("\\.").length; up > 0 && root.getParent() != null; --up)
      root = root.getParent();
    sources.put(nameIn(root, start), text);

    for (int known = 0; known < sources.size();) {
      known = sources.size();
      String all = Instrumenter.bare(String.join("\n", sources.values()));
      List<Path> around = new ArrayList<>();
      addJavaFiles(start.getParent(), 0, around);
      if (has(all, "import\\s+(?!(static\\s+)?javax?\\.)\\S"))
        addJavaFiles(root, DEEPEST_PACKAGE, around);
      for (Path file : around) {
        String name = Pattern.quote(file.getFileName().toString().replaceFirst("\\.java$", "")) + "\\b";
        if (!has(all, "\\b" + name) || has(all, "\\b(class|interface|enum|record)\\s+" + name))
          continue;
        String other = read(file), its = packageOf(other);
        if (file.getParent().equals(start.getParent()) || (!its.isEmpty() && all.contains(its + "."))) {
          sources.put(nameIn(root, file), other);
          break;
        }
      }
    }
  }

  private static void addJavaFiles(Path folder, int depth, List<Path> found) {
    File[] files = folder.toFile().listFiles((unused, name) -> !name.startsWith("."));
    for (File file : files == null ? List.<File>of() : new TreeSet<>(List.of(files))) {
      if (file.isFile() && file.getName().endsWith(".java"))
        found.add(file.toPath());
      else if (depth > 0 && file.isDirectory())
        addJavaFiles(file.toPath(), depth - 1, found);
    }
  }

  private static String nameIn(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** Passes a stream on, and keeps a copy. */
  private static Thread pump(InputStream from, OutputStream to, ByteArrayOutputStream copy, boolean closes) {
    Thread thread = new Thread(() -> {
      byte[] bytes = new byte[8192];
      try {
        for (int count; copy.size() <= MOST_OUTPUT && (count = from.read(bytes)) >= 0;) {
          copy.write(bytes, 0, count);
          to.write(bytes, 0, count);
          to.flush();
        }
        if (closes)
          to.close();
      } catch (IOException programHasEnded) {
        // What it did not read does not matter.
      }
    });
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Only processor time counts, so the user may take their time to type. */
  private String await(Process program) throws InterruptedException {
    while (!program.waitFor(50, TimeUnit.MILLISECONDS) && !isInterrupted) {
      if (output.size() > MOST_OUTPUT)
        return "too-much-output";
      if (program.info().totalCpuDuration().orElse(Duration.ZERO).getSeconds() >= MOST_SECONDS)
        return "out-of-time";
    }
    return isInterrupted ? "stopped" : "exited";
  }

  /** Returns the event that says how it ended. */
  private String run(Path scratch) throws Exception {
    String start;
    try {
      start = Instrumenter.compile(
          new ArrayList<>(sources.values()), RecorderSource.TEXT, scratch.toString(), true, "");
    } catch (Instrumenter.NotBuilt error) {
      System.err.println("It does not compile: " + error.getMessage());
      return "not-built " + Math.max(0, error.line) + " " + quoted(error.getMessage());
    }
    if (start.isEmpty())
      return "no-main 0 \"\"";
    Path eventsFile = scratch.resolve("events");
    try (RandomAccessFile file = new RandomAccessFile(eventsFile.toFile(), "rw")) {
      file.setLength(MOST_EVENTS);
    }
    List<String> words = new ArrayList<>(List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:+UseSerialGC", "-Xmx1g",
        "-Xss8m", "-cp", scratch.toString(), "queens_recorder.Recorder", eventsFile.toString(), start));
    words.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(
        Map.of("QUEENS_STEPS", "" + MOST_STEPS, "QUEENS_SECONDS", "" + MOST_SECONDS / 2));
    Process program = builder.start();
    pump(System.in, program.getOutputStream(), input, true);
    Thread printing = pump(program.getInputStream(), System.out, output, false);
    String ending = await(program);
    program.toHandle().destroyForcibly();
    program.waitFor();
    printing.join(2000);
    byte[] bytes = Files.readAllBytes(eventsFile);
    int end = 0;
    for (int at = 0; at < bytes.length && bytes[at] != 0; ++at) end = bytes[at] == '\n' ? at + 1 : end;
    events = new String(bytes, 0, end, StandardCharsets.UTF_8);
    return ending + " 0 \"\"";
  }

  private static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (char letter : text.toCharArray()) {
      if (letter < ' ' || letter == '"' || letter == '\\')
        out.append(letter == '\n' ? "\\n" : "\\u" + Integer.toHexString(0x10000 | letter).substring(1));
      else
        out.append(letter);
    }
    return out.append('"').toString();
  }

  /** In the format that the site reads. */
  private String recording(String ending) {
    String start = sources.keySet().iterator().next();
    String others = sources.keySet()
                        .stream()
                        .skip(1)
                        .map(name -> "[" + quoted(name) + "," + quoted(sources.get(name)) + "]")
                        .collect(Collectors.joining(","));
    String words = arguments.stream().map(QueensRecorder::quoted).collect(Collectors.joining(","));
    return "queens recording 2\n{\"language\":\"java\",\"file\":" + quoted(start)
        + ",\"source\":" + quoted(sources.get(start)) + ",\"others\":[" + others + "]"
        + ",\"input\":" + quoted(input.toString(StandardCharsets.UTF_8).replace("\r", ""))
        + ",\"arguments\":[" + words + "],\"output\":" + quoted(output.toString(StandardCharsets.UTF_8))
        + "}\n" + events + "e " + ending + "\nend\n";
  }

  private synchronized void record() throws Exception {
    Path scratch = Files.createTempDirectory("queens");
    try {
      Files.write(Path.of("run.queens"), recording(run(scratch)).getBytes(StandardCharsets.UTF_8));
      System.err.println("\nWrote run.queens. Drop it on the page Your code.");
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  /** After Ctrl+C, what has been recorded is still written. */
  private void interrupt() {
    isInterrupted = true;
    synchronized (this) {
      System.err.flush();
    }
  }

  public static void main(String[] arguments) throws Exception {
    try {
      if (arguments.length == 0)
        throw new Refusal("name your program, as in: java QueensRecorder.java Main.java");
      QueensRecorder recorder =
          new QueensRecorder(Path.of(arguments[0]), List.of(arguments).subList(1, arguments.length));
      Runtime.getRuntime().addShutdownHook(new Thread(recorder::interrupt));
      recorder.record();
    } catch (Refusal | IOException | InvalidPathException error) {
      System.err.println("QueensRecorder: " + (error instanceof Refusal ? error.getMessage() : error));
      System.exit(2);
    }
  }
}

/** The site's build puts Recorder.java here, and Instrumenter.java after it. */
class RecorderSource {
  static final String TEXT = "";
}
