package nimbell;

import java.io.Writer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** What the library's objects hold, for a recording. Each gives null for any other kind. */
final class Contents {
  private Contents() {}

  static int size(Collection<?> collection) { return collection.size(); }

  static Object[] items(Object object, int most) {
    if (!(object instanceof Collection<?> collection))
      return null;
    return collection.size() <= most ? collection.toArray() : first(collection, most).toArray();
  }

  /** Keys and values by turns. */
  static Object[] entries(Object object, int most) {
    if (!(object instanceof Map<?, ?> map))
      return null;
    List<Object> flat = new ArrayList<>();
    for (Map.Entry<?, ?> entry : first(map.entrySet(), most)) {
      flat.add(entry.getKey());
      flat.add(entry.getValue());
    }
    return flat.toArray();
  }

  static String text(Object object, int most) {
    if (object instanceof CharSequence text)
      return text.subSequence(0, Math.min(text.length(), most)).toString();
    if (object instanceof Writer writer)
      return unflushed(writer, most);
    return object instanceof BigInteger ? object.toString() : null;
  }

  /** What waits in the buffer of a writer, or of the writer under it. */
  static native String unflushed(Writer writer, int most);

  private static <Item> List<Item> first(Collection<Item> collection, int most) {
    List<Item> items = new ArrayList<>();
    for (Iterator<Item> each = collection.iterator(); each.hasNext() && items.size() < most;)
      items.add(each.next());
    return items;
  }
}
