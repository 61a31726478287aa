/** Comparison of results with reference cases, for regression tests. */
@NullMarked
package org.stk4j.golden;

import org.jspecify.annotations.NullMarked;
