package org.stk4j.interop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.BlockRealMatrix;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.stk4j.distrib.Distrib;
import org.stk4j.sampcrit.SampCrit;

class CommonsMathTest {
  private final double[] a = {0.5, -1};
  private final double[] b = {1, 2};
  private final double[] c = {0.25, 3};
  private final double[] d = {4, 5};
  private final RealVector va = new ArrayRealVector(a);
  private final RealVector vb = new ArrayRealVector(b);
  private final RealVector vc = new ArrayRealVector(c);
  private final RealVector vd = new ArrayRealVector(d);

  @Test
  void vectorsGiveTheValuesOfArrays() {
    assertThat(CommonsMath.eiEval(va, vb, vc).toArray()).isEqualTo(SampCrit.eiEval(a, b, c));
    assertThat(CommonsMath.logEiEval(va, vb, vc).toArray()).isEqualTo(SampCrit.logEiEval(a, b, c));
    assertThat(CommonsMath.halfpintl(va, vb).z()).containsExactly(2.0 / 3);
    assertThat(CommonsMath.normalPdf(va, vb, vc).toArray()).isEqualTo(Distrib.normalPdf(a, b, c));
    assertThat(CommonsMath.normalCdf(va, vb, vc).toArray()).isEqualTo(Distrib.normalCdf(a, b, c));
    assertThat(CommonsMath.normalEi(va, vb, vc, true).toArray())
        .isEqualTo(Distrib.normalEi(a, b, c, true));
  }

  @Test
  void matricesOfEitherLayoutGiveTheValuesOfArrays() {
    double[][] rows = {{0.1, 0.7}, {0.4, 0.2}};
    double[][] std = {b, c};
    for (RealMatrix matrix : List.of(new Array2DRowRealMatrix(rows), new BlockRealMatrix(rows))) {
      assertThat(CommonsMath.akgEval(va, vb, vc, vd, matrix).toArray())
          .isEqualTo(SampCrit.akgEval(a, b, c, d, rows));
      assertThat(CommonsMath.logAkgEval(va, vb, vc, vd, matrix).toArray())
          .isEqualTo(SampCrit.logAkgEval(a, b, c, d, rows));
      assertThat(CommonsMath.ehviEval(matrix, new BlockRealMatrix(std), matrix, vd).toArray())
          .isEqualTo(SampCrit.ehviEval(rows, std, rows, d));
    }
  }
}
