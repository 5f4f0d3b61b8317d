import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/**
 * Compiles a Java program with a call to the Recorder before each statement. Calls are inserted within lines,
 * so line numbers stay as they are. Arguments: Recorder.java, the folder for classes, "record" or "plain",
 * the method to call in place of main as CLASS.NAME or nothing, and the sources. Prints where the Recorder is
 * to start, or the first error as FILE:LINE: error: MESSAGE.
 */
public class Instrumenter extends TreeScanner<Void, Void> {
  private static final String RECORDER = "queens_recorder.Recorder", UNNAMED = "UnnamedProgram";

  private final String source;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final TreeMap<Long, String> insertions = new TreeMap<>();
  private final Deque<String> classes = new ArrayDeque<>();
  private final List<String> methods = new ArrayList<>(); // As in "pkg.Outer$Inner#name".
  private Set<String> assigned; // The locals that surely have a value here; null outside methods.
  private Set<String> declared = new HashSet<>();
  private String returned = "";

  private Instrumenter(String source, JavacTask task) throws Exception {
    this.source = source;
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
    scan(unit, null);
    new Draws().scan(unit, null);
  }

  /** Passes each source of chance, and each pause, through the Recorder, wherever it stands. */
  private class Draws extends TreeScanner<Void, Void> {
    private void pass(Tree tree) {
      pass(tree, "drawing");
    }

    private void pass(Tree tree, String method) {
      insert(start(tree), RECORDER + "." + method + "(");
      insertions.merge(end(tree), ")", (later, closing) -> closing + later);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void none) {
      if (tree.getIdentifier().toString().matches("(.*\\.)?(Secure|Splittable)?Random"))
        pass(tree);
      return super.visitNewClass(tree, none);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void none) {
      String name = tree.getMethodSelect().toString();
      if (name.endsWith("Math.random") || name.endsWith("ThreadLocalRandom.current"))
        pass(tree);
      else if (name.endsWith("Collections.shuffle"))
        pass(tree.getArguments().get(0));
      else if (name.equals("Thread.sleep"))
        pass(tree.getArguments().get(0), "pausing");
      return super.visitMethodInvocation(tree, none);
    }
  }

  private long start(Tree tree) {
    return positions.getStartPosition(unit, tree);
  }
  private long end(Tree tree) {
    return positions.getEndPosition(unit, tree);
  }
  private long line(long position) {
    return unit.getLineMap().getLineNumber(position);
  }
  private void insert(long position, String text) {
    insertions.merge(position, text, String::concat);
  }

  /** As it is written: the tree's own text escapes what is not ASCII. */
  private String packageName() {
    return source.substring((int) start(unit.getPackageName()), (int) end(unit.getPackageName()));
  }

  private String variables() {
    return "\"" + String.join(" ", assigned) + "\", new Object[] {" + String.join(",", assigned) + "}";
  }

  private String step(Tree at) {
    return RECORDER + ".line(" + line(start(at)) + ", " + variables() + ")";
  }
  private String statementStep(Tree at) {
    return "if (" + RECORDER + ".on) " + step(at) + ";";
  }

  private void inScope(Runnable visit) {
    Set<String> outerAssigned = assigned, outerDeclared = declared;
    assigned = assigned == null ? null : new LinkedHashSet<>(assigned);
    declared = new HashSet<>(declared);
    visit.run();
    assigned = outerAssigned;
    declared = outerDeclared;
  }

  @Override
  public Void visitClass(ClassTree tree, Void none) {
    if (assigned != null || tree.getSimpleName().length() == 0)
      return null;
    classes.addLast(tree.getSimpleName().toString());
    for (Tree member : tree.getMembers())
      if (member instanceof MethodTree || member instanceof ClassTree)
        scan(member, null);
    classes.removeLast();
    return null;
  }

  @Override
  public Void visitMethod(MethodTree tree, Void none) {
    if (tree.getBody() == null)
      return null;
    boolean isStatic = tree.getModifiers().getFlags().contains(Modifier.STATIC);
    String name = tree.getReturnType() == null ? classes.getLast() : tree.getName().toString();
    if (tree.getParameters().size() <= 1)
      methods.add((unit.getPackageName() == null ? "" : packageName() + ".") + String.join("$", classes) + "#"
          + name);
    List<? extends StatementTree> body = tree.getBody().getStatements();
    boolean delegates = !body.isEmpty() && body.get(0).toString().matches("(?s)(this|super)\\(.*");
    returned = String.valueOf(tree.getReturnType());
    inScope(() -> {
      assigned = new LinkedHashSet<>(isStatic ? List.of() : List.of("this"));
      for (VariableTree parameter : tree.getParameters()) statement(parameter);
      long heading = line(start(tree.getReturnType() == null ? tree : tree.getReturnType()));
      insert(delegates ? end(body.get(0)) : start(tree.getBody()) + 1,
          "if (" + RECORDER + ".on) " + RECORDER + ".enter(" + heading + ", " + classes.getLast()
              + ".class, \"" + name + "\", " + variables() + "); try {");
      statements(body.subList(delegates ? 1 : 0, body.size()));
      insert(end(tree.getBody()) - 1, "} finally {" + RECORDER + ".leave();}");
    });
    return null;
  }

  private void statements(List<? extends StatementTree> list) {
    long previous = -1; // The parts of `int i, j;` all start at the same place.
    for (StatementTree tree : list) {
      boolean stepsItself = tree instanceof BlockTree || isTested(tree);
      if (start(tree) != previous && !stepsItself)
        insert(start(tree), statementStep(tree));
      previous = start(tree);
      statement(tree);
    }
  }

  private void statement(StatementTree tree) {
    scan(tree, null);
    if (tree instanceof VariableTree) {
      VariableTree variable = (VariableTree) tree;
      declared.add(variable.getName().toString());
      char last = source.charAt((int) end(tree) - 1);
      boolean isParameter = last != ';' && last != ',';
      if (variable.getInitializer() != null || isParameter)
        assigned.add(variable.getName().toString());
    } else if (tree instanceof ExpressionStatementTree) {
      ExpressionTree expression = ((ExpressionStatementTree) tree).getExpression();
      String target =
          expression instanceof AssignmentTree ? ((AssignmentTree) expression).getVariable() + "" : "";
      if (declared.contains(target))
        assigned.add(target);
    }
  }

  /** The body of a branch or a loop, which may lack braces. */
  private void body(StatementTree tree, String opening) {
    if (tree == null)
      return;
    insert(start(tree), "{" + opening);
    inScope(() -> statements(List.of(tree)));
    insert(end(tree), "}");
  }

  /**
   * Whether this is a loop with a condition. Changing `true` would change what the compiler deems reachable.
   */
  private static boolean isTested(Tree loop) {
    Tree condition = loop instanceof WhileLoopTree ? ((WhileLoopTree) loop).getCondition()
        : loop instanceof ForLoopTree              ? ((ForLoopTree) loop).getCondition()
                                                   : null;
    return condition != null && !condition.toString().matches("\\(*true\\)*");
  }

  private void loop(Tree tree, Tree condition, StatementTree body) {
    if (isTested(tree)) {
      insert(start(condition), "((!" + RECORDER + ".on || " + step(tree) + ") && (");
      insert(end(condition), "))");
    }
    body(body, isTested(tree) ? "" : statementStep(tree));
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree tree, Void none) {
    loop(tree, tree.getCondition(), tree.getStatement());
    return null;
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree tree, Void none) {
    loop(tree, null, tree.getStatement());
    return null;
  }

  @Override
  public Void visitForLoop(ForLoopTree tree, Void none) {
    inScope(() -> {
      tree.getInitializer().forEach(this::statement);
      loop(tree, tree.getCondition(), tree.getStatement());
    });
    return null;
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void none) {
    inScope(() -> {
      assigned.add(tree.getVariable().getName().toString());
      loop(tree, null, tree.getStatement());
    });
    return null;
  }

  @Override
  public Void visitIf(IfTree tree, Void none) {
    body(tree.getThenStatement(), "");
    body(tree.getElseStatement(), "");
    return null;
  }

  @Override
  public Void visitBlock(BlockTree tree, Void none) {
    inScope(() -> statements(tree.getStatements()));
    return null;
  }

  @Override
  public Void visitCase(CaseTree tree, Void none) {
    if (tree.getStatements() != null)
      inScope(() -> statements(tree.getStatements()));
    return null;
  }

  @Override
  public Void visitReturn(ReturnTree tree, Void none) {
    if (returned.matches("boolean|int|long")) {
      insert(start(tree) + "return".length(),
          " " + RECORDER + ".<" + box(returned) + ">result((" + returned + ") (");
      insert(end(tree.getExpression()), "))");
    }
    return null;
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Void none) {
    return null;
  }

  private static String box(String type) {
    return type.equals("int") ? "Integer" : type.equals("long") ? "Long" : "Boolean";
  }

  /** The same length and lines, but blank where a comment or a literal stands. */
  static String bare(String text) {
    return Pattern
        .compile("(?s)//[^\n]*|/\\*.*?\\*/"
            + "|\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\\n]++)*+\"|'(?:\\\\.|[^'\\\\\n]++)*+'")
        .matcher(text)
        .replaceAll(found -> found.group().replaceAll(".", " "));
  }

  /** Whether a method stands outside any class. */
  private static boolean isCompact(String bare) {
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (char letter : bare.toCharArray()) {
      if (depth == 0)
        outside.append(letter);
      depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
    }
    String declarations = outside.toString().replaceAll("\\b(class|record|interface|enum)\\b[^{]*", "");
    return Pattern.compile("\\)\\s*(throws[^{;]*)?\\{").matcher(declarations).find()
        && (declarations.matches("(?s).*\\bmain\\b.*") || !bare.matches("(?s).*\\bclass\\b.*"));
  }

  /** Supplies what Java 25 or an online judge would, so that any version takes it. No line moves. */
  private static String completed(String text, boolean isCalled) {
    String bare = bare(text), added = "";
    Matcher heading = Pattern.compile("(\\s*(package|import)\\b[^;]*;)*+").matcher(bare);
    int end = heading.lookingAt() ? heading.end() : 0;
    boolean isCompact = isCompact(bare);
    String imports = bare.substring(0, end).replaceAll("import\\s+module\\s+[\\w.]+;", "");
    if (isCompact || isCalled || imports.length() < end || bare.matches("(?s).*\\bclass\\s+Solution\\b.*"))
      for (String name : "util util.function util.stream util.concurrent.atomic math io".split(" "))
        added += "import java." + name + ".*;";
    if (!bare.matches("(?s).*\\bclass\\s+IO\\b.*"))
      added += "import " + RECORDER + ".IO;";
    if (isCompact)
      added += "import static " + RECORDER + ".IO.*; class " + UNNAMED + " {";
    return imports + added + text.substring(end) + (isCompact ? "\n}" : "");
  }

  /** An error in the program. Its line runs on through all of the sources. */
  static final class NotBuilt extends Exception {
    private static final long serialVersionUID = 1;
    final long line;

    NotBuilt(Diagnostic<?> problem) {
      super(problem.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; "));
      line = problem.getLineNumber();
    }
  }

  private static JavacTask task(
      String folder, DiagnosticListener<JavaFileObject> errors, List<String> texts) {
    List<JavaFileObject> files = new ArrayList<>();
    for (String text : texts) {
      files.add(new SimpleJavaFileObject(URI.create("text:/" + files.size()), JavaFileObject.Kind.SOURCE) {
        @Override
        public CharSequence getCharContent(boolean lenient) {
          return text;
        }
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
          return !name.endsWith("-info");
        }
      });
    }
    List<String> options =
        List.of("-d", folder, "-cp", folder, "-proc:none", "-nowarn", "-XDstringConcat=inline");
    return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, errors, options, null, files);
  }

  private static void check(DiagnosticCollector<JavaFileObject> problems) throws NotBuilt {
    for (Diagnostic<?> problem : problems.getDiagnostics())
      if (problem.getKind() == Diagnostic.Kind.ERROR)
        throw new NotBuilt(problem);
  }

  /**
   * Returns the method to start with, as in "pkg.Main#main"; empty if there is none. If `call` is empty and
   * there is no main, LeetCode's names are looked for.
   */
  static String compile(List<String> sources, String recorder, String folder, boolean isRecorded, String call)
      throws Exception {
    List<String> plain = new ArrayList<>(List.of(recorder)), changed = new ArrayList<>(plain);
    List<String> methods = new ArrayList<>();
    String linesBefore = "";
    for (String own : sources) {
      String source = linesBefore + completed(own, !call.isEmpty());
      linesBefore += own.replaceAll("[^\n]", "") + (own.endsWith("\n") ? "" : "\n");
      DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
      JavacTask parser = task(folder, problems, List.of(source));
      parser.parse();
      check(problems);
      Instrumenter visitor = new Instrumenter(source, task(folder, problems, List.of(source)));
      StringBuilder text = new StringBuilder(source);
      visitor.insertions.descendingMap().forEach(
          (position, added) -> text.insert(position.intValue(), added));
      plain.add(source);
      changed.add(text.toString());
      methods.addAll(visitor.methods);
    }
    // An error is the program's own only if it is still there without our additions.
    if (!isRecorded || !task(folder, new DiagnosticCollector<>(), changed).call()) {
      DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
      task(folder, problems, plain).call();
      check(problems);
    }
    String named = (call.startsWith(".") ? UNNAMED + call : call).replace('.', '#');
    for (String wanted : call.isEmpty() ? List.of("#main", "#solveNQueens", "#totalNQueens") : List.of(named))
      for (String method : methods)
        if (method.matches((call.isEmpty() ? ".*" : "(.*[.$])?") + Pattern.quote(wanted)))
          return method;
    return "";
  }

  public static void main(String[] arguments) throws Exception {
    List<String> sources = new ArrayList<>();
    for (String file : Arrays.copyOfRange(arguments, 4, arguments.length))
      sources.add(Files.readString(Path.of(file)));
    try {
      System.out.print(compile(sources, Files.readString(Path.of(arguments[0])), arguments[1],
          arguments[2].equals("record"), arguments[3]));
    } catch (NotBuilt error) {
      System.err.println(arguments[4] + ":" + error.line + ": error: " + error.getMessage());
      System.exit(1);
    }
  }
}
