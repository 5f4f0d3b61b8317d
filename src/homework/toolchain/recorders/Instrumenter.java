import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/**
 * Compiles a Java program with a call to the Recorder before each statement. Calls are inserted within lines,
 * so line numbers stay as they are. Arguments: the source, Recorder.java, the folder for classes, and
 * "record" or "plain". Prints the class that has main, or the first error as FILE:LINE: error: MESSAGE.
 */
public class Instrumenter extends TreeScanner<Void, Void> {
  private static final String RECORDER = "queens_recorder.Recorder";

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final TreeMap<Long, String> insertions = new TreeMap<>();
  private final Deque<String> classes = new ArrayDeque<>();
  private Set<String> assigned; // The locals that surely have a value here; null outside methods.
  private Set<String> declared = new HashSet<>();
  private String returned = "", mainClass = "";

  private Instrumenter(JavacTask task) throws Exception {
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
    scan(unit, null);
    new Draws().scan(unit, null);
  }

  /** Passes each source of chance through the Recorder, wherever it stands. */
  private class Draws extends TreeScanner<Void, Void> {
    private void pass(Tree tree) {
      insert(start(tree), RECORDER + ".drawing(");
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
    if (name.equals("main") && isStatic && mainClass.isEmpty())
      mainClass =
          (unit.getPackageName() == null ? "" : unit.getPackageName() + ".") + String.join("$", classes);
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

  private static String source;

  private static JavacTask task(
      String[] arguments, DiagnosticListener<JavaFileObject> errors, String... texts) {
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
    List<String> options = List.of("-d", arguments[2], "-proc:none", "-nowarn", "-XDstringConcat=inline",
        "-sourcepath", System.getenv().getOrDefault("QUEENS_FOLDER", arguments[2]));
    return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, errors, options, null, files);
  }

  public static void main(String[] arguments) throws Exception {
    source = Files.readString(Path.of(arguments[0]));
    String recorder = Files.readString(Path.of(arguments[1]));
    DiagnosticListener<JavaFileObject> report = problem -> {
      if (problem.getKind() != Diagnostic.Kind.ERROR)
        return;
      System.err.println(arguments[0] + ":" + problem.getLineNumber()
          + ": error: " + problem.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; "));
      System.exit(1);
    };
    Instrumenter visitor = new Instrumenter(task(arguments, report, source));
    StringBuilder changed = new StringBuilder(source);
    if (arguments[3].equals("record"))
      visitor.insertions.descendingMap().forEach(
          (position, text) -> changed.insert(position.intValue(), text));
    task(arguments, report, changed.toString(), recorder).call();
    System.out.print(visitor.mainClass);
  }
}
