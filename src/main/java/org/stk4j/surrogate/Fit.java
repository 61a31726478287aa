package org.stk4j.surrogate;

/**
 * A fitted model, with what was found on the way.
 *
 * @param model the model
 * @param check rows predicted from the others, by models that were chosen without them: all the
 *     rows but the outliers, or those at up to 1,500 points if there are more
 * @param checkedRows the row, from 0, of each entry of the check
 * @param outliers the rows, from 0, that the others contradict, and that the model leaves out
 * @param importance for each input, its share of how much the prediction changes when one input is
 *     taken from another row; the shares add up to 1, or are all 0
 */
public record Fit(
    FittedModel model, Diagnostics check, int[] checkedRows, int[] outliers, double[] importance) {}
