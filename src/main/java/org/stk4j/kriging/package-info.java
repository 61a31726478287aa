/**
 * Gaussian-process models as STK defines them: describe a {@link org.stk4j.kriging.Model}, estimate
 * it with {@link org.stk4j.kriging.Param}, and predict with a {@link org.stk4j.kriging.Posterior}.
 */
@NullMarked
package org.stk4j.kriging;

import org.jspecify.annotations.NullMarked;
