package org.stk4j.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a workspace from one CSV file with a line a variable. */
public final class CaseFiles {
  private CaseFiles() {}

  /** Reads lines of the forms {@code name,RxC,values row by row} and {@code name,text,value}. */
  public static Variables read(Path file) throws IOException {
    Map<String, Object> values = new LinkedHashMap<>();
    CSVFormat format = CSVFormat.DEFAULT.builder().setCommentMarker('#').get();
    for (CSVRecord line : CSVParser.parse(Files.readString(file), format)) {
      if (line.get(1).equals("text")) {
        values.put(line.get(0), line.get(2));
      } else {
        String[] shape = line.get(1).split("x", 2);
        double[] numbers =
            line.stream()
                .skip(2)
                .mapToDouble(cell -> Double.parseDouble(cell.replace("Inf", "Infinity")))
                .toArray();
        values.put(
            line.get(0),
            Matrix.ofRowMajor(Integer.parseInt(shape[0]), Integer.parseInt(shape[1]), numbers));
      }
    }
    return new Variables(values);
  }
}
