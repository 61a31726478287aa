package org.stk4j.cli.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.stk4j.io.runs.Labels;
import org.stk4j.io.tables.Cells;
import org.stk4j.io.tables.TextFiles;
import org.stk4j.optim.Parameter;
import org.stk4j.optim.Space;

/**
 * An input file with a place for each parameter's value. It is filled in as bytes, so that all else
 * in it stays as it is, whatever its encoding and line ends.
 */
final class FileTemplate {
  private final Path path;
  private final Charset charset;
  private final String bytes;
  private final String text;

  /** Reads the file once, so that editing it does not change the later runs of a sitting. */
  FileTemplate(Path path, Space space, Labels labels) throws IOException {
    this.path = path;
    byte[] content = TextFiles.bytes(path);
    charset = TextFiles.charsetOf(content);
    bytes = new String(content, ISO_8859_1);
    text = TextFiles.decode(content, charset);
    for (Parameter parameter : space.parameters()) {
      requireEncodable(parameter.levels());
      requireNoSecondValue(parameter.name());
    }
    labels.names().stream()
        .filter(this::uses)
        .forEach(name -> requireEncodable(labels.cells(name).toList()));
  }

  Path path() {
    return path;
  }

  String text() {
    return text;
  }

  boolean uses(String name) {
    return Pattern.compile(place(name)).matcher(bytes).find();
  }

  /** The file of one run. */
  byte[] filled(Map<String, String> values) {
    Map<String, String> replacements = new HashMap<>();
    values.forEach((name, value) -> replacements.put(encode("{" + name + "}"), encode(value)));
    return Pattern.compile(
            values.keySet().stream().map(this::place).collect(Collectors.joining("|")))
        .matcher(bytes)
        .replaceAll(found -> Matcher.quoteReplacement(replacements.get(found.group())))
        .getBytes(ISO_8859_1);
  }

  /** As in a command, ${a} is the file's own. */
  private String place(String name) {
    return "(?<!" + Pattern.quote(encode("$")) + ")" + Pattern.quote(encode("{" + name + "}"));
  }

  private String encode(String piece) {
    return new String(piece.getBytes(charset), ISO_8859_1);
  }

  private void requireEncodable(List<String> levels) {
    if (!charset.canEncode() || !charset.newEncoder().canEncode(String.join("", levels))) {
      throw new IllegalArgumentException(
          path
              + " is in "
              + charset
              + ", which cannot hold every level and label; save it as UTF-8");
    }
  }

  /** Beside ".param r=10k", a netlist's {r} would follow the search and its {2*r} would not. */
  private void requireNoSecondValue(String name) {
    String word = "(?<![\\w.])" + Pattern.quote(name) + "(?!\\w)";
    Matcher setting = Pattern.compile("(?i)" + word + "\\h*=\\h*[-+.]?\\d\\S*").matcher(text);
    if (!setting.find()) {
      return;
    }
    Pattern inside = Pattern.compile("(?i)" + word);
    Matcher braces = Pattern.compile("(?<!\\$)\\{([^{}=:;\"\\v]++)}").matcher(text);
    while (braces.find()) {
      if (!braces.group(1).equals(name) && inside.matcher(braces.group(1)).find()) {
        throw new IllegalArgumentException(
            "%s sets %s, which %s would use in every run; write %s={%4$s} there"
                .formatted(path, Cells.quote(setting.group()), Cells.quote(braces.group()), name));
      }
    }
  }
}
