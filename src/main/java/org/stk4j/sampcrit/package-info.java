/** Sampling criteria as static functions of predictions; they know no model. */
@NullMarked
package org.stk4j.sampcrit;

import org.jspecify.annotations.NullMarked;
