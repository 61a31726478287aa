package org.stk4j.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.stk4j.io.tables.TextFiles;

/**
 * Replaces each {@code @FILE} by the words in it. picocli's own expansion would read the file in
 * the platform's encoding, pass over a missing one, and go on into the user's command after {@code
 * --}.
 */
public final class OptionFiles {
  private OptionFiles() {}

  /** The arguments with each file's words in its place. */
  public static String[] expand(String... args) throws IOException {
    List<String> words = new ArrayList<>();
    for (String arg : args) {
      if (!arg.matches("(?s)@.+") || words.contains("--")) {
        words.add(arg);
      } else if (arg.startsWith("@@")) {
        words.add(arg.substring(1));
      } else {
        words.addAll(Words.split(arg, TextFiles.read(Path.of(arg.substring(1)))));
      }
    }
    for (String word : words) {
      // What Java makes of bytes that it cannot decode.
      if (word.contains("\uFFFD")) {
        throw new IllegalArgumentException(
            "'" + word + "' is garbled; set LC_ALL=C.UTF-8, and save files of options as UTF-8");
      }
    }
    return words.toArray(String[]::new);
  }
}
