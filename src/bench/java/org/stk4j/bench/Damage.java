package org.stk4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Ways to spoil a file, for {@link FileStress}. */
enum Damage {
  /** As a disk or a transfer does. */
  BYTES {
    @Override
    byte[] of(byte[] whole, Random random) {
      byte[] bytes = whole.clone();
      byte[] likely = ",;\t\n\r\" .-e0#|=:".getBytes(UTF_8);
      for (int changes = random.nextInt(4); changes > 0; changes--) {
        int at = random.nextInt(bytes.length);
        int from = random.nextInt(bytes.length);
        int length = random.nextInt(Math.min(40, bytes.length - Math.max(at, from)) + 1);
        switch (random.nextInt(4)) {
          case 0 -> bytes[at] = (byte) random.nextInt();
          case 1 -> bytes[at] = likely[random.nextInt(likely.length)];
          case 2 -> Arrays.fill(bytes, at, at + length, (byte) 0);
          default -> System.arraycopy(bytes, from, bytes, at, length);
        }
      }
      return random.nextBoolean() ? bytes : Arrays.copyOf(bytes, random.nextInt(bytes.length));
    }
  },

  /** As an editor does: a word or number becomes another, so that the syntax often survives. */
  WORDS {
    @Override
    byte[] of(byte[] whole, Random random) {
      String text = new String(whole, UTF_8);
      List<MatchResult> words = WORD.matcher(text).results().toList();
      MatchResult word = words.get(random.nextInt(words.size()));
      String other =
          random.nextInt(3) == 0
              ? words.get(random.nextInt(words.size())).group()
              : EXTREMES.get(random.nextInt(EXTREMES.size()));
      return (text.substring(0, word.start()) + other + text.substring(word.end())).getBytes(UTF_8);
    }
  },

  /** Either of those inside a workbook, whose checksums stay right. */
  PARTS {
    @Override
    byte[] of(byte[] whole, Random random) throws IOException {
      String part = WORKBOOK_PARTS.get(random.nextInt(WORKBOOK_PARTS.size()));
      Damage inner = random.nextInt(4) == 0 ? BYTES : WORDS;
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      rezip(whole, part, (old, to) -> to.write(inner.of(old, random)), out);
      return out.toByteArray();
    }
  };

  static final String SHEET = "xl/worksheets/sheet2.xml";

  private static final List<String> WORKBOOK_PARTS =
      List.of(
          SHEET,
          SHEET,
          SHEET,
          "xl/workbook.xml",
          "xl/_rels/workbook.xml.rels",
          "xl/sharedStrings.xml",
          "xl/styles.xml");
  private static final Pattern WORD = Pattern.compile("-?[\\w.]+(?:-\\d+)?");
  private static final List<String> EXTREMES =
      List.of(
          "|0|-1|1|1e308|-1e308|1e-320|1e999|1e-999999|2147483647|99999999999|NaN|null|[]|{}|XFD1048576"
              .split("\\|"));

  /** Writes a part of an archive anew. */
  interface Rewrite {
    void write(byte[] old, OutputStream to) throws IOException;
  }

  abstract byte[] of(byte[] whole, Random random) throws IOException;

  static void rezip(byte[] archive, String part, Rewrite rewrite, OutputStream to)
      throws IOException {
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(archive));
        ZipOutputStream out = new ZipOutputStream(to)) {
      out.setLevel(1);
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        if (entry.getName().equals(part)) {
          rewrite.write(in.readAllBytes(), out);
        } else {
          in.transferTo(out);
        }
      }
    }
  }
}
