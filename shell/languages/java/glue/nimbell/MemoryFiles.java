package nimbell;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.StandardLocation;

/** Shows javac one module, java.base, and the classes of the others as if on its class path. */
final class MemoryFiles implements JavaFileManager {
  private static final Location BASE = StandardLocation.locationFor("java.base");

  @Override
  public boolean hasLocation(Location location) {
    return location == BASE || location == StandardLocation.SYSTEM_MODULES
        || location == StandardLocation.CLASS_PATH || location == StandardLocation.CLASS_OUTPUT;
  }

  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location location) {
    return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
  }

  @Override
  public String inferModuleName(Location location) {
    return location.getName();
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) {
    List<JavaFileObject> files = new ArrayList<>();
    if (kinds.contains(Kind.CLASS) && !packageName.isEmpty()) {
      for (String name : Compiler.classesIn(location == BASE, packageName.replace('.', '/')))
        files.add(MemoryFile.ofClass(name));
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file.getName().replace('/', '.');
  }

  @Override
  public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
    boolean exists = location == BASE && kind == Kind.CLASS && name.equals("module-info");
    return exists ? MemoryFile.ofClass(name) : null;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, Kind kind, FileObject sibling) {
    return MemoryFile.ofClass(name.replace('.', '/'));
  }

  @Override
  public boolean isSameFile(FileObject a, FileObject b) {
    return a == b;
  }

  @Override
  public boolean contains(Location location, FileObject file) {
    return true;
  }

  @Override
  public FileObject getFileForInput(Location location, String packageName, String name) {
    return null;
  }

  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String name, FileObject sibling) {
    return null;
  }

  @Override
  public ClassLoader getClassLoader(Location location) {
    return null;
  }

  @Override
  public boolean handleOption(String option, Iterator<String> rest) {
    return false;
  }

  @Override
  public int isSupportedOption(String option) {
    return -1;
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
