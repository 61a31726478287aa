/**
 * The workings of a space: discrete values, linear requirements, candidates, and moves among them.
 */
@NullMarked
package org.stk4j.optim.space;

import org.jspecify.annotations.NullMarked;
