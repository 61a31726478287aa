package org.stk4j.io;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.tables.TextFiles;

/**
 * Saves a fitted model with its observations as JSON. Reading it back factorises again, and gives
 * the same predictions bit for bit.
 */
public final class ModelFile {
  private static final Gson GSON =
      new GsonBuilder()
          .setStrictness(Strictness.STRICT)
          .setPrettyPrinting()
          .registerTypeAdapter(Double.class, new NumberAdapter().nullSafe())
          .registerTypeAdapter(double[].class, new VectorAdapter().nullSafe())
          .create();

  private record Header(@Nullable String format, @Nullable Integer version) {}

  private ModelFile() {}

  /**
   * Writes a model. An existing file is replaced only once the new one is complete.
   *
   * @throws IllegalArgumentException if the covariance or the trend is the user's own code
   */
  public static void write(Path file, SavedModel model) throws IOException {
    if (model.posterior().size() == 0 || Double.isNaN(model.posterior().zi()[0])) {
      throw new IllegalArgumentException("a model without observations cannot be saved");
    }
    String json = GSON.toJson(ModelJson.of(model)) + "\n";
    if (!Files.isRegularFile(file)) {
      Files.writeString(file, json);
      return;
    }
    Path target = file.toRealPath();
    Path draft = target.resolveSibling(UUID.randomUUID() + ".tmp");
    try {
      Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES); // Keeps its permissions.
      Files.writeString(draft, json, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Reads a model.
   *
   * @throws IllegalArgumentException if the file is damaged, too large or from a later version
   */
  public static SavedModel read(Path file) throws IOException {
    String json = TextFiles.read(file);
    try {
      requireKnownFormat(GSON.fromJson(json, Header.class));
      return GSON.fromJson(json, ModelJson.class).toSavedModel();
    } catch (JsonParseException e) {
      throw new IllegalArgumentException(
          file + " is damaged or is not a model file: " + reason(e), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "cannot load the model in " + file + ": " + e.getMessage(), e);
    }
  }

  private static void requireKnownFormat(@Nullable Header header) {
    if (header == null || !ModelJson.FORMAT.equals(header.format) || header.version == null) {
      throw new IllegalArgumentException(
          "it does not state \"format\": \"" + ModelJson.FORMAT + "\" and a version");
    }
    if (header.version < 1 || header.version > ModelJson.VERSION) {
      throw new IllegalArgumentException(
          "its format has version "
              + header.version
              + ", and this stk4j reads versions 1 to "
              + ModelJson.VERSION);
    }
  }

  /** Gson's reason and position, without its advice to programmers. */
  private static String reason(JsonParseException e) {
    String message = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
    String line =
        message.lines().findFirst().orElse("").replaceFirst("^Use JsonReader.* to accept ", "");
    return line.substring(0, Math.min(200, line.length()));
  }

  /** JSON has no infinities, so they are written as text. */
  private static String number(double value) {
    return Double.isFinite(value) ? Double.toString(value) : "\"" + value + "\"";
  }

  private static double readNumber(JsonReader in) throws IOException {
    try {
      return Double.parseDouble(in.nextString());
    } catch (NumberFormatException e) {
      throw new JsonParseException("not a number at " + in.getPreviousPath());
    }
  }

  private static final class NumberAdapter extends TypeAdapter<Double> {
    @Override
    public void write(JsonWriter out, Double value) throws IOException {
      out.jsonValue(number(value));
    }

    @Override
    public Double read(JsonReader in) throws IOException {
      return readNumber(in);
    }
  }

  /** Writes a vector on one line, and reads it without boxing. */
  private static final class VectorAdapter extends TypeAdapter<double[]> {
    @Override
    public void write(JsonWriter out, double[] values) throws IOException {
      out.jsonValue(
          Arrays.stream(values)
              .mapToObj(ModelFile::number)
              .collect(Collectors.joining(", ", "[", "]")));
    }

    @Override
    public double[] read(JsonReader in) throws IOException {
      DoubleStream.Builder values = DoubleStream.builder();
      in.beginArray();
      while (in.hasNext()) {
        values.add(readNumber(in));
      }
      in.endArray();
      return values.build().toArray();
    }
  }
}
