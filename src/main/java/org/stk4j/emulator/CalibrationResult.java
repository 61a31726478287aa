package org.stk4j.emulator;

import java.util.List;
import java.util.Optional;
import org.stk4j.distrib.Law;

/**
 * What a {@link Calibration} found.
 *
 * @param chain draws from the posterior, in the parameters' own units
 * @param calls the runs of the model, earlier and failed ones included
 * @param isComplete whether it ended by itself, and not at the budget
 * @param predictions for each of some draws, a row of the model's predictions as emulated; no rows
 *     without measurements
 * @param warnings each reason not to trust the result, as a sentence; empty if all is well
 */
@SuppressWarnings("ArrayRecordComponent")
public record CalibrationResult(
    Chain chain,
    List<Law> priors,
    int calls,
    boolean isComplete,
    Optional<Measurements> measurements,
    double[][] predictions,
    List<String> warnings) {}
