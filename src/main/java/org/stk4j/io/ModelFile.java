package org.stk4j.io;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonIOException;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.stk4j.io.models.BlendJson;
import org.stk4j.io.models.ModelJson;
import org.stk4j.io.tables.TextFiles;
import org.stk4j.surrogate.FittedModel;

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
          .registerTypeAdapter(double.class, new NumberAdapter())
          .registerTypeAdapter(double[].class, new VectorAdapter().nullSafe())
          .create();

  private record Header(
      @Nullable String format, @Nullable Integer version, @Nullable List<Unread> blends) {}

  private record Unread() {}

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
    replace(file, ModelJson.of(model));
  }

  /** Writes automatic fits, one for each response, in the same way. */
  public static void write(Path file, List<FittedModel> models) throws IOException {
    replace(file, BlendJson.File.of(models));
  }

  private static void replace(Path file, Object fields) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      print(file, fields);
      return;
    }
    Path target = Files.exists(file) ? file.toRealPath() : file;
    if (!Files.isDirectory(target.resolveSibling("."))) {
      throw new NoSuchFileException(file.toString());
    }
    Path draft = target.resolveSibling(UUID.randomUUID() + ".tmp");
    draft.toFile().deleteOnExit(); // After Ctrl-C.
    try {
      if (Files.exists(target)) {
        Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES); // Keeps its permissions.
      }
      print(draft, fields);
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void print(Path file, Object fields) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      GSON.toJson(fields, out);
      out.write('\n');
    } catch (JsonIOException e) {
      throw new IOException("cannot write " + file + ": " + reason(e), e);
    }
  }

  /**
   * Reads one STK model.
   *
   * @throws IllegalArgumentException if the file is damaged, too large or from a later version, or
   *     holds an automatic fit
   */
  public static SavedModel read(Path file) throws IOException {
    return parse(
        file,
        model -> model,
        json -> {
          throw new IllegalArgumentException(
              "it is an automatic fit, which ModelFile.readFitted opens");
        });
  }

  /**
   * Reads any model file, to predict from it.
   *
   * @return a model for each response
   * @throws IllegalArgumentException if the file is damaged, too large or from a later version
   */
  public static List<FittedModel> readFitted(Path file) throws IOException {
    return parse(
        file,
        model -> List.of(model.fitted()),
        json -> GSON.fromJson(json, BlendJson.File.class).toModels());
  }

  private static <T> T parse(
      Path file, Function<SavedModel, T> ofPlain, Function<String, T> ofBlends) throws IOException {
    String json = TextFiles.read(file);
    try {
      Header header = GSON.fromJson(json, Header.class);
      requireKnownFormat(header);
      return header.blends == null || header.blends.isEmpty()
          ? ofPlain.apply(GSON.fromJson(json, ModelJson.class).toSavedModel())
          : ofBlends.apply(json);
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
