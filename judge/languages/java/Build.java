import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles an entry whatever its classes are called. Arguments: SOURCE FOLDER SERVER FLAGS... */
class Build {
  public static void main(String[] arguments) throws IOException {
    var options = new ArrayList<>(List.of("-d", arguments[1], "-proc:none", "-nowarn"));
    options.add("-XDstringConcat=inline"); // the newer way is slow to set up, each time it is loaded
    options.addAll(List.of("-sourcepath", arguments[1])); // for a program of several files
    options.addAll(List.of(arguments).subList(3, arguments.length));
    var messages = new DiagnosticCollector<JavaFileObject>();
    var sources = List.of(new Source(Path.of(arguments[0])));
    var compiler = ToolProvider.getSystemJavaCompiler();
    var task = (JavacTask) compiler.getTask(null, null, messages, options, null, sources);

    var mainClasses = new ArrayList<String>();
    for (Element type : task.analyze()) findMainClasses(task, type, mainClasses);
    task.generate();

    for (var message : messages.getDiagnostics()) {
      if (message.getKind() == Diagnostic.Kind.ERROR) fail(message.toString());
    }
    if (mainClasses.isEmpty()) fail("no class or interface has a main method");
    String chosen = mainClasses.contains("Main") ? "Main" : mainClasses.get(0);
    Files.writeString(Path.of(arguments[1], "main-class"), chosen + "\n");

    // Apart from the entry, whose flags and names must not reach it. Without it, runs are cold.
    String server = arguments[2];
    compiler.run(null, null, null, "-d", arguments[1], "-proc:none", "-nowarn",
        server + "/WarmLoop.java", server + "/WarmProgram.java");
  }

  static void findMainClasses(JavacTask task, Element element, List<String> found) {
    if (element.getKind() == ElementKind.METHOD && element.getSimpleName().contentEquals("main")) {
      var owner = (TypeElement) element.getEnclosingElement();
      found.add(task.getElements().getBinaryName(owner).toString());
    }
    for (Element member : element.getEnclosedElements()) findMainClasses(task, member, found);
  }

  static void fail(String message) {
    System.err.println(message);
    System.exit(1);
  }

  static class Source extends SimpleJavaFileObject {
    Source(Path path) {
      super(path.toUri(), Kind.SOURCE);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      return new String(Files.readAllBytes(Path.of(uri)), "UTF-8");
    }

    // A public class need not be named after its file.
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.endsWith("-info");
    }
  }
}
