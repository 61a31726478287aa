package org.stk4j.golden.functions;

import java.util.List;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.numerics.StkException;
import org.stk4j.numerics.kernels.Products;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampcrit.Envelope;
import org.stk4j.sampcrit.SampCrit;

/** The sampling criteria, called on workspaces. Names without {@code stk_} are not in STK. */
final class CriteriaFunctions {
  /** STK's normal tails lose their digits where the standard distribution underflows. */
  static final double UNDERFLOW_NOISE = 1e-300;

  private static final double EPSILON = Math.ulp(1.0);
  private static final String EI = "zp_mean, zp_std, zi";
  private static final String AKG = "zc_mean, zc_std, zr_mean, zr_std, zcr_cov";
  private static final String EHVI = EI + ", zr";

  private CriteriaFunctions() {}

  static List<StkFunction> all() {
    return List.of(
        StkFunction.of("stk_sampcrit_ei_eval", EI, in -> out("EI", ei(in, false)))
            .withNoise((in, expected) -> UNDERFLOW_NOISE * Math.max(1, largest(in, "zp_std"))),
        StkFunction.of("stk_sampcrit_akg_eval", AKG, in -> out("AKG", kg(in, 0, false)))
            .withNoise((in, expected) -> akgNoise(in)),
        StkFunction.of("stk_halfpintl", "a, b", CriteriaFunctions::halfpintl),
        StkFunction.of(
            "stk_sampcrit_eqi",
            "zp_mean, zp_std, zi_mean, zi_std, tau2, quantile_order",
            CriteriaFunctions::eqi),
        StkFunction.of(
                "stk_sampcrit_ehvi_eval", EHVI, in -> out("EHVI", ehvi(in, in.matrix("zi"), false)))
            .withNoise((in, expected) -> 1e-13 * ehvi(in, new double[0][], false).largestFinite()),
        StkFunction.of("stk_sampcrit_emmi_eval", EI + ", nsimu", CriteriaFunctions::emmi)
            .withNoise((in, expected) -> emmiNoise(in)),
        StkFunction.of(
                "stk_pmisclass", "u, z_pred, z1_pred, K12, K22", CriteriaFunctions::pmisclass)
            .withNoise((in, expected) -> in.has("K22") ? pmisclassNoise(in) : UNDERFLOW_NOISE),
        logForm(StkFunction.of("log_ei", EI, in -> out("logEI", ei(in, true)))),
        logForm(StkFunction.of("log_akg", AKG, in -> out("logAKG", kg(in, 0, true)))),
        logForm(
            StkFunction.of(
                "log_ehvi", EHVI, in -> out("logEHVI", ehvi(in, in.matrix("zi"), true)))),
        StkFunction.of(
                "noisy_kg", AKG + ", tau2", in -> out("KG", kg(in, in.scalar("tau2"), false)))
            .withNoise((in, expected) -> akgNoise(in)));
  }

  /** An error in a logarithm is absolute, and one huge entry says nothing of the others. */
  private static StkFunction logForm(StkFunction function) {
    return function.withNoise((in, expected) -> 1e-9);
  }

  /** As in STK, a matrix zi gives each column its own threshold. */
  private static Matrix ei(Variables in, boolean log) {
    Matrix zi = in.get("zi");
    boolean hasColumns = zi.rows() > 1 && zi.columns() > 1;
    double[][] observed =
        hasColumns ? Shapes.transpose(zi.toRows()) : new double[][] {zi.toRowMajor()};
    Broadcast size = Broadcast.of(in, "zp_mean", "zp_std").widen("zi", 1, observed.length);
    double[] result = new double[Math.multiplyExact(size.rows(), size.columns())];
    for (int j = 0; j < size.columns(); j++) {
      double[] mean = size.column("zp_mean", j);
      double[] std = size.column("zp_std", j);
      double[] z = observed[hasColumns ? j : 0];
      double[] column = log ? SampCrit.logEiEval(mean, std, z) : SampCrit.eiEval(mean, std, z);
      for (int i = 0; i < column.length; i++) {
        result[i * size.columns() + j] = column[i];
      }
    }
    return size.shape(result);
  }

  private static Matrix kg(Variables in, double noiseVariance, boolean log) {
    double[] zcMean = in.vector("zc_mean");
    double[] zcStd = in.vector("zc_std");
    double[] zrMean = in.vector("zr_mean");
    double[] zrStd = in.vector("zr_std");
    Shapes.requireLength("zc_std", zcStd, zcMean.length);
    Shapes.requireLength("zr_std", zrStd, zrMean.length);
    requireSize(in, "zcr_cov", zcMean.length, zrMean.length);
    double[][] zcrCov = in.matrix("zcr_cov");
    return Matrix.column(
        log
            ? SampCrit.logNoisyKgEval(zcMean, zcStd, zrMean, zrStd, zcrCov, noiseVariance)
            : SampCrit.noisyKgEval(zcMean, zcStd, zrMean, zrStd, zcrCov, noiseVariance));
  }

  /** STK's AKG is a difference of two numbers of the size of the means. */
  private static double akgNoise(Variables in) {
    double means = Math.max(largest(in, "zc_mean"), largest(in, "zr_mean"));
    return 8 * EPSILON * (means + largest(in, "zc_std") + largest(in, "zr_std"));
  }

  private static Variables halfpintl(Variables in) {
    Envelope envelope = SampCrit.halfpintl(in.vector("a"), in.vector("b"));
    return Variables.empty()
        .with("a_out", envelope.a())
        .with("b_out", envelope.b())
        .with("z", envelope.z());
  }

  private static Variables eqi(Variables in) {
    double order = in.scalar("quantile_order", 0.5);
    double minimum = SampCrit.eqiCurrentMinimum(in.vector("zi_mean"), in.vector("zi_std"), order);
    double[] eqi =
        SampCrit.eqiEval(
            in.vector("zp_mean"), in.vector("zp_std"), minimum, in.vector("tau2"), order);
    return Variables.empty().with("EQI", eqi).with("current_minimum", minimum);
  }

  private static Matrix ehvi(Variables in, double[][] zi, boolean log) {
    double[] zr = in.vector("zr");
    Broadcast size = Broadcast.of(in, "zp_mean", "zp_std").widen("zr", 1, zr.length);
    double[][] mean = size.matrix("zp_mean");
    double[][] std = size.matrix("zp_std");
    return Matrix.column(
        log ? SampCrit.logEhviEval(mean, std, zi, zr) : SampCrit.ehviEval(mean, std, zi, zr));
  }

  private static Variables emmi(Variables in) {
    Broadcast size = Broadcast.of(in, "zp_mean", "zp_std");
    double[] emmi =
        SampCrit.emmiEval(
            size.matrix("zp_mean"), size.matrix("zp_std"), in.matrix("zi"), nsimu(in), 1L);
    return Variables.empty().with("EMMI", emmi);
  }

  private static int nsimu(Variables in) {
    return in.has("nsimu") ? in.integer("nsimu") : 200 * Math.max(1, in.get("zi").columns());
  }

  /** Five standard errors of a difference of two estimates: a draw varies less than its inputs. */
  private static double emmiNoise(Variables in) {
    double sampling = 5 * largest(in, "zp_std") * Math.sqrt(2.0 / nsimu(in));
    return sampling + 1e-12 * (largest(in, "zp_mean") + largest(in, "zi"));
  }

  private static Variables pmisclass(Variables in) {
    double[] mean = predicted(in, "mean", 0);
    double[] var = predicted(in, "var", 1);
    double u = in.scalar("u");
    double[] p =
        in.has("K22")
            ? SampCrit.pmisclass(u, mean, var, in.matrix("K12"), in.matrix("K22"))
            : SampCrit.pmisclass(u, mean, var);
    return Variables.empty().with("P", p);
  }

  /** Reads a field of the prediction, or a column if it is a matrix. */
  private static double[] predicted(Variables in, String field, int column) {
    String name = in.spelling("z1_pred").orElse("z_pred");
    if (in.has(name + "." + field)) {
      return in.vector(name + "." + field);
    }
    requireSize(in, name, in.get(name).rows(), 2);
    return in.get(name).columnAt(column).toRowMajor();
  }

  /**
   * With K22, STK goes through its bivariate cdf, whose accuracy is only absolute, and takes the
   * root of the share of a variance that the observations leave. Where they leave none, as at the
   * candidate itself, that is the root of a rounding error.
   */
  private static double pmisclassNoise(Variables in) {
    double[] var = predicted(in, "var", 1);
    double[][] cross = in.matrix("K12");
    double leastShare = 1;
    if (in.isGiven("K22")) {
      RealMatrix precision =
          new SingularValueDecomposition(MatrixUtils.createRealMatrix(in.matrix("K22")))
              .getSolver()
              .getInverse();
      for (int i = 0; i < var.length; i++) {
        double[] k = cross[i];
        double share = 1 - Products.dot(k, precision.operate(k), k.length) / var[i];
        leastShare = var[i] > 0 && share < leastShare ? share : leastShare;
      }
    }
    return 2 * EPSILON / Math.sqrt(Math.max(leastShare, 4 * EPSILON));
  }

  private static void requireSize(Variables in, String name, int rows, int columns) {
    Matrix matrix = in.get(name);
    if (matrix.rows() != rows || matrix.columns() != columns) {
      throw new StkException(
          "IncorrectSize",
          "%s is %s, expected %dx%d".formatted(name, matrix.shape(), rows, columns));
    }
  }

  private static double largest(Variables in, String name) {
    return in.get(name).largestFinite();
  }

  private static Variables out(String name, Matrix value) {
    return Variables.empty().with(name, value);
  }
}
