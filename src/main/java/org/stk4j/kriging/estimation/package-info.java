/** Criteria, starts and the search for the parameters of a model. */
@NullMarked
package org.stk4j.kriging.estimation;

import org.jspecify.annotations.NullMarked;
