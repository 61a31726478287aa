package org.stk4j.testfun;

import static org.stk4j.numerics.kernels.Arguments.requireNonNull;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.stk4j.numerics.StkException;

/**
 * Observations of a test function, with the truth on a fine grid.
 *
 * @param xi the observed points, one a row
 * @param zi the observed values
 * @param noiseStd the standard deviation of each observation's noise
 * @param xt the grid
 * @param zt the function's values on the grid
 */
public record Dataset(double[][] xi, double[] zi, double[] noiseStd, double[][] xt, double[] zt) {
  // STK's noise is a fixed draw, so these are the values that it returns.
  private static final double[] NOISY1 = {
    0.38764786519221384,
    0.19924683460093354,
    0.9420288277317486,
    1.3364245754968993,
    1.1660962808130326,
    1.1023538163189717,
    0.9924473024576644,
    0.5664802732655886,
    -0.4844690412297253,
    -0.3884739854879502,
    -0.8314988127597552,
    -1.12014724131992,
    -0.9709993377454785,
    -0.59533184108976,
    -0.10764149536946135,
    0.5690450013219017,
    0.3230327794727347,
    0.35912206631458876,
    0.35525427754578076,
    -0.21551218081570467
  };
  private static final double[] NOISY2 = {
    -0.19035245318700894,
    -0.012835125737349101,
    0.5073610281298346,
    0.934597934353023,
    1.1929200524429187,
    1.1952271699031152,
    1.6388713224127422,
    1.5677123652021856,
    1.3601018870458714,
    1.1920427241947633,
    1.7552852845959106,
    0.14286383144932047,
    0.7720997292353389,
    -0.012999655646489694,
    -0.5912051825214074,
    -1.6872158984392094,
    -1.198179691084849,
    -1.166434610196846,
    -1.2163644568527348,
    0.8416137272058877,
    -1.842929004489211,
    -0.9834197195652251,
    3.063094150799607,
    2.2265375657046005,
    0.9559372272648397,
    -1.6198736030403185,
    1.1553522801541145,
    -4.361453831539291,
    3.0492280022439058,
    0.4638854477606813,
    -0.03375556206699171,
    -1.2061787254136647,
    -0.6774217524170678,
    -2.1224940462809676,
    -0.5652247348809014,
    -1.3090585853582595,
    -2.4228319530416806,
    -1.026079325818862,
    -1.6566057459320183,
    -0.2052662735405819,
    -0.3430603792786757,
    -2.450826112576461,
    -0.7219519037240912,
    -0.42699128104393624,
    -0.3667500622959712,
    -2.837000563316699,
    -2.1287558992395446,
    -4.179887749518327,
    -2.3720808220611556,
    0.6858407369421263,
    0.7600670781550208,
    1.554480788364352,
    -3.9777801082862068,
    -0.7301801677028292,
    0.2619758306975086,
    1.4849961872911681,
    5.166760855143968,
    5.015946128948666,
    0.3547591265419723,
    -1.0826827182030745,
    0.2977680958041078,
    -0.016892556465664677,
    -3.3445730384509758,
    3.5594070995403095,
    3.4236517064059697,
    -1.975750691781368,
    -3.246455287650871,
    2.1092787448751293,
    -1.494493098232093,
    4.9480562559172885,
    7.911517643069761,
    4.220321396123722,
    -1.7135551641159097,
    -1.8913148511759486,
    -2.39510484601436,
    -8.455637638280852,
    -3.5134889870697825,
    -4.3153474466143225,
    2.8893388484993796,
    9.000703180772396
  };

  /**
   * Observations of {@link TestFun#twoBumps(double[])}, as {@code stk_dataset_twobumps}.
   *
   * @param name {@code noiseless} for 6 exact values, {@code noisy1} for 20 with a constant noise,
   *     or {@code noisy2} for 80 with a noise that grows along the axis
   */
  public static Dataset twoBumps(String name) {
    requireNonNull("name", name);
    double[] grid = spaced(-1, 400).toArray();
    return switch (name) {
      case "noiseless" -> {
        double[] x = IntStream.of(0, 19, 89, 199, 299, 349).mapToDouble(i -> grid[i]).toArray();
        yield of(x, TestFun.twoBumps(column(x)), Arrays.stream(x).map(t -> 0), grid);
      }
      case "noisy1" -> {
        double[] x = spaced(-1, 20).toArray();
        yield of(x, NOISY1.clone(), Arrays.stream(x).map(t -> 0.2), grid);
      }
      case "noisy2" -> {
        double[] x = DoubleStream.concat(spaced(-1, 30), spaced(0, 50)).toArray();
        yield of(x, NOISY2.clone(), Arrays.stream(x).map(t -> 0.1 + (t + 1) * (t + 1)), grid);
      }
      default ->
          throw new StkException(
              "InvalidArgument", "name is '" + name + "' but must be noiseless, noisy1 or noisy2");
    };
  }

  private static Dataset of(double[] x, double[] z, DoubleStream noiseStd, double[] grid) {
    double[][] xt = column(grid);
    return new Dataset(column(x), z, noiseStd.toArray(), xt, TestFun.twoBumps(xt));
  }

  /** Equally spaced values from {@code from} to 1. */
  private static DoubleStream spaced(int from, int count) {
    return IntStream.range(0, count).mapToDouble(i -> (from * (count - 1 - i) + i) / (count - 1.0));
  }

  private static double[][] column(double[] x) {
    return Arrays.stream(x).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
  }
}
