package org.stk4j.io;

import java.util.List;
import java.util.Map;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.ObjectStruct;
import us.hebi.matlab.mat.types.Struct;

/** Turns the arrays of a MAT file, STK's dataframes among them, into the values of a workspace. */
final class MatArrays {
  private final Map<String, Object> values;
  private long valuesLeft = MatFiles.MOST_VALUES;

  MatArrays(Map<String, Object> values) {
    this.values = values;
  }

  void add(String name, Array array) {
    if (array.getNumDimensions() > 2) {
      values.put(name, new Variables.Unusable("has more than two dimensions"));
    } else if (array instanceof us.hebi.matlab.mat.types.Matrix numbers) {
      values.put(name, numbers.isComplex() ? new Variables.Unusable("is complex") : copy(numbers));
    } else if (array instanceof Char text && text.getNumRows() <= 1) {
      values.put(name, text.asCharSequence().toString());
    } else if (array instanceof Struct struct && struct.getNumElements() == 1) {
      addStruct(name, struct);
    } else {
      values.put(name, new Variables.Unusable("is a " + array.getType() + " array"));
    }
  }

  private void addStruct(String name, Struct struct) {
    String type = struct instanceof ObjectStruct object ? object.getClassName() : "";
    List<String> fields = struct.getFieldNames();
    if (fields.contains("stk_dataframe")) {
      add(name, struct.get("stk_dataframe"));
    } else if (type.equals("stk_dataframe")) {
      add(name, struct.get("data"));
    } else if (type.startsWith("stk_lm_")) {
      values.put(name, type);
    } else {
      values.remove(name);
      fields.forEach(field -> add(name + "." + field, struct.get(field)));
    }
  }

  private Matrix copy(us.hebi.matlab.mat.types.Matrix numbers) {
    int rows = numbers.getNumRows();
    int columns = numbers.getNumCols();
    valuesLeft -= (long) rows * Math.max(columns, 1);
    if (valuesLeft < 0) {
      throw new MatFiles.TooLarge();
    }
    double[] byRow = new double[rows * columns];
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        byRow[i * columns + j] = numbers.getDouble(i, j);
      }
    }
    return new Matrix(rows, columns, byRow);
  }
}
