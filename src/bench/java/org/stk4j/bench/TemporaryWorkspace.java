package org.stk4j.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Sinks;

/** Hands inputs to other processes, in a .mat file that the caller deletes. */
final class TemporaryWorkspace {
  private TemporaryWorkspace() {}

  static Path save(Variables inputs) throws IOException {
    MatFile workspace = Mat5.newMatFile();
    for (String name : inputs.names()) {
      if (inputs.isText(name)) {
        workspace.addArray(name, Mat5.newString(inputs.text(name)));
        continue;
      }
      Matrix matrix = inputs.get(name);
      var array = Mat5.newMatrix(matrix.rows(), matrix.columns());
      for (int i = 0; i < matrix.rows(); i++) {
        for (int j = 0; j < matrix.columns(); j++) {
          array.setDouble(i, j, matrix.get(i, j));
        }
      }
      workspace.addArray(name, array);
    }
    Path file = Files.createTempFile("race", ".mat");
    try (var sink = Sinks.newStreamingFile(file.toFile())) {
      Mat5.newWriter(sink).setDeflateLevel(0).writeMat(workspace);
    }
    return file;
  }
}
