package org.stk4j.io.models;

import static org.stk4j.io.models.ModelJson.required;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.surrogate.FittedModel;
import org.stk4j.surrogate.Input;
import org.stk4j.surrogate.TrainingData;
import org.stk4j.surrogate.fit.Blend;
import org.stk4j.surrogate.fit.Member;
import org.stk4j.surrogate.fit.Sites;

/**
 * The fields of one automatic fit, in order. Any of them may be missing from a damaged file. The
 * components of {@link Input} and {@link Member}, and of the records within, are fields too.
 */
public record BlendJson(
    @Nullable String response,
    @Nullable List<Input> inputs,
    @Nullable Double widening,
    @Nullable Double noiseStd,
    @Nullable Double recurrence,
    @Nullable List<Member> members,
    double @Nullable [][] x,
    double @Nullable [] z,
    double @Nullable [] counts,
    double @Nullable [] noiseVariances) {

  /** A file of automatic fits, one for each response. */
  public record File(String format, int version, @Nullable List<BlendJson> blends) {
    /** Takes models that {@code AutoFit} made. */
    public static File of(List<FittedModel> models) {
      return new File(
          ModelJson.FORMAT, ModelJson.VERSION, models.stream().map(BlendJson::of).toList());
    }

    /** Conditions the models again. */
    public List<FittedModel> toModels() {
      return required("blends", blends).stream()
          .map(blend -> required("a blend", blend).toModel())
          .toList();
    }
  }

  private static BlendJson of(FittedModel model) {
    if (!(model instanceof Blend blend)) {
      throw new IllegalArgumentException("only a model that AutoFit made can be saved in this way");
    }
    Sites sites = blend.sites();
    return new BlendJson(
        blend.response(),
        blend.inputs(),
        blend.widening(),
        blend.noiseStd(),
        sites.recurrence(),
        blend.members(),
        sites.x(),
        sites.z(),
        Arrays.stream(sites.counts()).allMatch(count -> count == 1) ? null : sites.counts(),
        sites.noise().length == 0 ? null : sites.noise());
  }

  private FittedModel toModel() {
    required("inputs", inputs).forEach(input -> required("an input", input));
    required("members", members).forEach(member -> required("a member", member));
    // This checks the shapes and the values.
    TrainingData data =
        new TrainingData(
            required("inputs", inputs),
            required("response", response),
            ModelJson.rows("x", x),
            required("z", z),
            noiseVariances == null ? new double[0] : noiseVariances,
            false);
    double[] repeats = counts == null ? Arrays.stream(data.z()).map(any -> 1).toArray() : counts;
    Shapes.requireLength("counts", repeats, data.z().length);
    Sites sites =
        new Sites(
            data.inputs(),
            data.x(),
            data.z(),
            repeats,
            new double[repeats.length],
            data.noiseStd(),
            false,
            required("recurrence", recurrence));
    return new Blend(
        data.response(),
        sites,
        required("members", members),
        required("widening", widening),
        required("noiseStd", noiseStd));
  }
}
