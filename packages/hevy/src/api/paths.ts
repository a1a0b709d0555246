// The paths of records that both the reading and the writing tools ask for.
import { pathSegment } from '@vitals/core';

export const workoutPath = (id: string) => `/workouts/${pathSegment(id)}`;
export const routinePath = (id: string) => `/routines/${pathSegment(id)}`;
export const folderPath = (id: number) => `/routine_folders/${id}`;
export const measurementPath = (date: string) => `/body_measurements/${date}`;
